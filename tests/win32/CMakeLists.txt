# In a build for Windows, the programs that wine.sh runs.
if(WIN32)
  # saver is stopped on either side of each call that changes the disk.
  phosphor_sources(sources platform/hosted platform/headless)
  add_executable(saver EXCLUDE_FROM_ALL saver.c ${sources})
  target_link_libraries(saver PRIVATE phosphor_internals bcrypt ws2_32)
  target_link_options(saver PRIVATE LINKER:--wrap=fopen,--wrap=fwrite,--wrap=fclose
                      LINKER:--wrap=ph_replace_move)

  # devices has a sound card and gamepads of its own, in place of Windows' libraries.
  phosphor_sources(sources platform/hosted platform/pc platform/win32)
  list(FILTER sources EXCLUDE REGEX "/(main|system)\\.c$")
  add_executable(devices EXCLUDE_FROM_ALL devices.c sound_card.c ${sources})
  target_compile_definitions(devices PRIVATE _WINMM_)
  target_link_libraries(devices PRIVATE phosphor_internals bcrypt dwmapi ws2_32)
  return()
endif()

# Never built: it gives clang-tidy the flags for platforms that this build leaves out.
phosphor_sources(sources platform/win32)
add_library(lint_win32 OBJECT EXCLUDE_FROM_ALL ${sources} saver.c devices.c sound_card.c
            "${PHOSPHOR_ROOT}/src/platform/hosted/replace_windows.c"
            "${PHOSPHOR_ROOT}/src/platform/hosted/sockets_windows.c"
            "${PHOSPHOR_ROOT}/src/platform/live/fault_windows.c"
            "${PHOSPHOR_ROOT}/src/platform/live/system_windows.c")
target_link_libraries(lint_win32 PRIVATE phosphor_internals)
target_compile_options(lint_win32 PRIVATE --target=x86_64-w64-mingw32 -D_WINMM_
                       --sysroot=/usr/x86_64-w64-mingw32)

phosphor_sources(sources platform/batch platform/pc)
add_library(lint_portable OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(lint_portable PRIVATE phosphor_internals)
