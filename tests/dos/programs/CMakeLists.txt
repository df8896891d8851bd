# The programs that check and time the DOS build.
phosphor_add_game(saver FOLDER saver)

# A program with no pack, which has a ph_engine_start of its own.
function(phosphor_add_bare_program name)
  set(pack "${CMAKE_CURRENT_BINARY_DIR}/${name}_generated/empty.pak")
  file(CONFIGURE OUTPUT "${pack}" CONTENT "")
  add_library(${name}_code OBJECT no_loop.c ${ARGN})
  target_link_libraries(${name}_code PUBLIC phosphor_engine PRIVATE phosphor_internals)
  phosphor_link_game(${name} "${CMAKE_CURRENT_SOURCE_DIR}" "${pack}")
endfunction()

phosphor_add_bare_program(mixing mixing.c)
phosphor_add_bare_program(kernels "${PHOSPHOR_ROOT}/bench/draw/dos.c"
                          "${PHOSPHOR_ROOT}/bench/draw/calls.c")
