pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
phosphor_add_tool_library(import_json tool_common PkgConfig::JANSSON)
