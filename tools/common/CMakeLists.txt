pkg_check_modules(INIH REQUIRED IMPORTED_TARGET GLOBAL inih)
phosphor_add_tool_library(tool_common PkgConfig::INIH)
