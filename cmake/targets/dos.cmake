find_program(PHOSPHOR_NASM nasm REQUIRED)

# Only the compiler's own headers; the definition stops its limits.h from seeking the C library's.
execute_process(COMMAND "${CMAKE_C_COMPILER}" -print-file-name=include OUTPUT_VARIABLE headers
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
target_compile_options(phosphor_engine PUBLIC
  -m32 -march=i486 -Wa,-march=i486 -mgeneral-regs-only -mregparm=3 -mpreferred-stack-boundary=2
  -ffreestanding -fbuiltin -nostdinc "-isystem${headers}" -D_LIBC_LIMITS_H_
  -fno-pie -fno-stack-protector -fno-stack-clash-protection -fcf-protection=none
  -fno-asynchronous-unwind-tables -ffunction-sections -fdata-sections)
target_compile_definitions(phosphor_engine PRIVATE PH_COMPILES_SPRITES=1)

phosphor_add_platform(phosphor_platform platform/bare platform/pc platform/dos)
target_compile_options(phosphor_platform_objects PRIVATE -fno-tree-loop-distribute-patterns)

# A name that DOS can hold, and does not take for a device.
function(phosphor_dos_name out name)
  string(TOUPPER "${name}" short)
  string(REGEX REPLACE "[^A-Z0-9]" "" short "${short}")
  string(SUBSTRING "${short}" 0 8 short)
  if(short MATCHES "^(|CON|AUX|PRN|NUL|COM[1-9]|LPT[1-9])$")
    string(APPEND short GAME)
  endif()
  set(${out} "${short}.EXE" PARENT_SCOPE)
endfunction()

# NAME.elf keeps the symbols, for finding the address of a crash.
function(phosphor_link_game name pack)
  set(source "${PHOSPHOR_ROOT}/src/platform/dos")
  get_filename_component(generated "${pack}" DIRECTORY)
  get_filename_component(pack_name "${pack}" NAME)
  add_executable(${name}_image)
  set_target_properties(${name}_image PROPERTIES OUTPUT_NAME ${name} SUFFIX .elf
                        RUNTIME_OUTPUT_DIRECTORY "${generated}" LINK_DEPENDS "${source}/image.ld")
  target_link_libraries(${name}_image PRIVATE ${name}_code phosphor_platform)
  # libgcc is left out: it is built for later processors.
  target_link_options(${name}_image PRIVATE -m32 -nostdlib -static -no-pie "-T${source}/image.ld"
                      LINKER:--gc-sections,--build-id=none)

  phosphor_dos_name(short ${name})
  set(program "${CMAKE_BINARY_DIR}/bin/${short}")
  add_custom_command(OUTPUT "${program}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${CMAKE_BINARY_DIR}/bin"
    COMMAND "${CMAKE_OBJCOPY}" -O binary ${name}.elf image.bin
    COMMAND "${PHOSPHOR_NASM}" -f bin -Werror "-I${source}/" "-DPACK='${pack_name}'"
            "${source}/stub.asm" -o "${program}"
    DEPENDS ${name}_image "${pack}" "${source}/stub.asm" "${source}/modes.asm"
    WORKING_DIRECTORY "${generated}" COMMENT "Making ${short}" VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${program}")
  if(name STREQUAL "parallax") # the one example that is built unasked
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL FALSE)
  endif()
  install(FILES "${program}" DESTINATION . COMPONENT game EXCLUDE_FROM_ALL)
endfunction()
