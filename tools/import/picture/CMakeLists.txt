pkg_check_modules(PICTURE REQUIRED IMPORTED_TARGET GLOBAL libpng libjpeg libexif sdl2 libwebp libwebpdemux)
find_package(GIF REQUIRED)
phosphor_add_tool_library(import_picture tool_common PkgConfig::PICTURE ${GIF_LIBRARIES})
target_include_directories(import_picture SYSTEM PRIVATE ${GIF_INCLUDE_DIRS})
