pkg_check_modules(DRAW_PEERS REQUIRED IMPORTED_TARGET GLOBAL sdl2 allegro)
target_sources(phosphor_bench PRIVATE draw.c scene.c with_allegro.c with_copies.c with_phosphor.c
                                      with_sdl.c)
target_link_libraries(phosphor_bench PRIVATE tool_encode tool_writer PkgConfig::DRAW_PEERS)
