pkg_check_modules(MIX REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer)
target_sources(phosphor_bench PRIVATE mix.c)
target_link_libraries(phosphor_bench PRIVATE import_sound tool_writer PkgConfig::MIX ${CMAKE_DL_LIBS})
