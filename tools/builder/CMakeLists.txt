pkg_check_modules(BUILDER REQUIRED IMPORTED_TARGET GLOBAL jansson libdeflate)
phosphor_add_tool_library(tool_builder tool_packer PkgConfig::BUILDER)

# Until it is installed, the tool finds the engine's source by this way back from its own folder.
file(RELATIVE_PATH checkout "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${PHOSPHOR_ROOT}")
target_compile_definitions(tool_builder PRIVATE PHOSPHOR_CHECKOUT="${checkout}")
