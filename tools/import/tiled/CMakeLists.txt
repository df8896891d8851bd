pkg_check_modules(TILED REQUIRED IMPORTED_TARGET GLOBAL libxml-2.0 jansson zlib libzstd)
phosphor_add_tool_library(import_tiled level_model import_json PkgConfig::TILED m)
