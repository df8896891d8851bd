# A game is one file, index.html, which holds the host's script, the program and the pack.
find_program(PHOSPHOR_ESBUILD esbuild REQUIRED)
find_program(PHOSPHOR_GZIP gzip REQUIRED)
find_program(PHOSPHOR_BASE64 base64 REQUIRED)
set(web "${PHOSPHOR_ROOT}/src/platform/web")

target_compile_options(phosphor_engine PUBLIC ${PHOSPHOR_WEB_FLAGS})
# Players wait for the download, so code that takes little of a frame is made small instead of fast.
phosphor_sources(cold codec input pack runtime save ui)
set_source_files_properties(${cold} "${PHOSPHOR_ROOT}/src/base/format.c"
                            PROPERTIES COMPILE_OPTIONS -Oz)

phosphor_add_platform(phosphor_platform platform/web)
target_sources(phosphor_platform_objects PRIVATE "${PHOSPHOR_ROOT}/src/platform/bare/string.c")
set_source_files_properties("${PHOSPHOR_ROOT}/src/platform/bare/string.c"
                            PROPERTIES COMPILE_OPTIONS -fno-builtin)
# With the stack first, an overflow traps instead of running into the game's data. Without
# -O0, clang would run any wasm-opt that it finds, and that fails on a stripped program.
target_link_options(phosphor_platform INTERFACE -nostdlib -O0
  "LINKER:--no-entry,--export=__wasm_call_ctors,--stack-first,-z,stack-size=1048576"
  "SHELL:-Xlinker \"--allow-undefined-file=${web}/imports.txt\""
  "$<$<NOT:$<BOOL:${PHOSPHOR_DEVELOPMENT}>>:LINKER:--strip-all,--compress-relocations>")

file(GLOB modules CONFIGURE_DEPENDS "${web}/host/*.js")
set(host "${CMAKE_BINARY_DIR}/phosphor_host")
add_custom_command(OUTPUT "${host}/page.js" "${host}/worklet.js"
  COMMAND "${PHOSPHOR_ESBUILD}" page.js worklet.js --bundle --log-level=warning "--outdir=${host}"
  WORKING_DIRECTORY "${web}/host" DEPENDS ${modules} COMMENT "Joining the web host" VERBATIM)
add_custom_target(phosphor_host DEPENDS "${host}/page.js" "${host}/worklet.js")

function(phosphor_link_game name pack)
  set(web "${PHOSPHOR_ROOT}/src/platform/web")
  set(host "${CMAKE_BINARY_DIR}/phosphor_host")
  set(page "${CMAKE_BINARY_DIR}/bin/${name}/index.html")
  add_executable(${name}_wasm EXCLUDE_FROM_ALL)
  target_link_libraries(${name}_wasm PRIVATE ${name}_code phosphor_platform)
  set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm
                        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/wasm")
  add_custom_command(OUTPUT "${page}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DSOURCE=${web}" "-DHOST=${host}"
            "-DPROGRAM=$<TARGET_FILE:${name}_wasm>" "-DPACK=${pack}" "-DPAGE=${page}"
            "-DGZIP=${PHOSPHOR_GZIP}" "-DBASE64=${PHOSPHOR_BASE64}"
            -P "${PHOSPHOR_ROOT}/cmake/WebPage.cmake"
    DEPENDS ${name}_wasm phosphor_host "${pack}" "${host}/page.js" "${host}/worklet.js"
            "${web}/page.html" "${web}/page.css" "${PHOSPHOR_ROOT}/cmake/WebPage.cmake"
    COMMENT "Writing the page of ${name}" VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${page}")
  install(FILES "${page}" DESTINATION . COMPONENT game EXCLUDE_FROM_ALL)
endfunction()
