find_program(PHOSPHOR_NASM nasm REQUIRED)
phosphor_add_platform(phosphor_platform platform/bare platform/pc platform/dos)

set(source "${PHOSPHOR_ROOT}/src/platform/dos")
add_custom_command(OUTPUT "${PHOSPHOR_ENGINE}/stub.bin"
  COMMAND "${PHOSPHOR_NASM}" -f bin -Werror stub.asm -o "${PHOSPHOR_ENGINE}/stub.bin"
  DEPENDS "${source}/stub.asm" "${source}/modes.asm" "${source}/image.ld"
  WORKING_DIRECTORY "${source}" COMMENT "Assembling the DOS stub" VERBATIM)
phosphor_prebuild(stub.bin)
