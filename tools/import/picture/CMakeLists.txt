pkg_check_modules(PICTURE REQUIRED IMPORTED_TARGET GLOBAL libpng libjpeg libexif sdl2)
phosphor_add_tool_library(import_picture tool_common PkgConfig::PICTURE)
