# libgettextpo has no pkg-config file.
find_path(GETTEXTPO_INCLUDE gettext-po.h REQUIRED)
find_library(GETTEXTPO_LIBRARY gettextpo REQUIRED)
phosphor_add_tool_library(import_language import_data ${GETTEXTPO_LIBRARY})
target_include_directories(import_language SYSTEM PRIVATE "${GETTEXTPO_INCLUDE}")
