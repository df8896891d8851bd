pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
# libcsv has no pkg-config file.
find_path(LIBCSV_INCLUDE csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)
phosphor_add_tool_library(import_data tool_common PkgConfig::JANSSON ${LIBCSV_LIBRARY} m)
target_include_directories(import_data SYSTEM PRIVATE "${LIBCSV_INCLUDE}")
