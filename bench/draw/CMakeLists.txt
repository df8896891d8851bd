pkg_check_modules(DRAW_PEERS REQUIRED IMPORTED_TARGET GLOBAL sdl2 allegro libpng pixman-1)
target_sources(phosphor_bench PRIVATE calls.c draw.c full_color.c light.c measure.c pictures.c
                                      scene.c wasm.c with_allegro.c with_copies.c with_phosphor.c
                                      with_pixman.c with_sdl.c)
target_link_libraries(phosphor_bench PRIVATE tool_encode tool_packer tool_writer
                                             PkgConfig::DRAW_PEERS)

set(module "${CMAKE_CURRENT_BINARY_DIR}/draw.wasm")
target_compile_definitions(phosphor_bench PRIVATE WASM_MODULE="${module}"
                           WASM_HOST="${CMAKE_CURRENT_SOURCE_DIR}/host.js"
                           PHOSPHOR_ROOT="${PHOSPHOR_ROOT}")

# Drawing alone, compiled as the web target compiles it.
function(phosphor_add_wasm_bench)
  phosphor_sources(sources base pack gfx physics)
  list(FILTER sources EXCLUDE REGEX "_avx2\\.c$")
  list(APPEND sources "${PHOSPHOR_ROOT}/src/world/level_data.c"
                      "${PHOSPHOR_ROOT}/src/world/level_draw.c" "${PHOSPHOR_ROOT}/src/world/tiling.c"
                      "${PHOSPHOR_ROOT}/src/world/world.c")
  phosphor_flags(flags compile core web release)
  set(compile clang ${flags} -O2 "-I${PHOSPHOR_ROOT}/include" "-I${PHOSPHOR_ROOT}/src"
              -isystem "${PHOSPHOR_STB_FOLDER}")
  add_custom_command(OUTPUT "${module}"
    COMMAND ${compile} -fno-builtin -c "${PHOSPHOR_ROOT}/src/platform/bare/string.c" -o "${module}.o"
    COMMAND ${compile} ${sources} calls.c module.c "${module}.o" -nostdlib -Wl,--no-entry
            -Wl,--export=module_room,--export=module_start,--export=module_draw -o "${module}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS calls.c module.c scene.h wasm.h phosphor_engine
    COMMENT "Compiling drawing to WebAssembly" VERBATIM)
  add_custom_target(phosphor_bench_wasm DEPENDS "${module}")
endfunction()
phosphor_add_wasm_bench()
add_dependencies(phosphor_bench_all phosphor_bench_wasm)
