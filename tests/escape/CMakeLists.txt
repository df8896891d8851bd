set(folder "${PROJECT_SOURCE_DIR}/games/escape")

add_library(escape_search OBJECT field.c search.c)
target_link_libraries(escape_search PUBLIC escape_code PkgConfig::GLIB)

add_executable(escape_record record.c)
target_link_libraries(escape_record PRIVATE escape_search phosphor_internals phosphor_headless)
phosphor_test_game(escape_record escape)
add_custom_target(escape_replays COMMAND escape_record "${folder}" VERBATIM)
