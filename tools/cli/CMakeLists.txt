pkg_check_modules(CLI REQUIRED IMPORTED_TARGET libpng libzip)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(phosphor ${sources})
target_link_libraries(phosphor PRIVATE tool_builder tool_editor tool_relay phosphor_headless
                      PkgConfig::CLI)
target_compile_definitions(phosphor PRIVATE PHOSPHOR_VERSION="${PROJECT_VERSION}")
