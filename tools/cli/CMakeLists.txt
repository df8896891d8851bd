pkg_check_modules(CLI REQUIRED IMPORTED_TARGET libpng libzip)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(phosphor ${sources})
target_link_libraries(phosphor PRIVATE tool_editor tool_packer phosphor_headless PkgConfig::CLI)

# Until it is installed, the tool finds the engine's source by this way back from its own folder.
file(RELATIVE_PATH checkout "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${PHOSPHOR_ROOT}")
target_compile_definitions(phosphor PRIVATE PHOSPHOR_VERSION="${PROJECT_VERSION}"
                           PHOSPHOR_CHECKOUT="${checkout}")
