pkg_check_modules(FONTS REQUIRED IMPORTED_TARGET GLOBAL freetype2 harfbuzz libxml-2.0)
phosphor_add_tool_library(import_font import_picture PkgConfig::FONTS m)
