pkg_check_modules(SPRITE REQUIRED IMPORTED_TARGET GLOBAL jansson libdeflate libxml-2.0)
phosphor_add_tool_library(import_sprite import_picture import_json PkgConfig::SPRITE m)
