set(folder "${PROJECT_SOURCE_DIR}/games/escape")

add_library(escape_search OBJECT field.c search.c)
target_link_libraries(escape_search PUBLIC escape_code PkgConfig::GLIB)

add_executable(escape_record record.c)
target_link_libraries(escape_record PRIVATE escape_search phosphor_internals phosphor_headless)
phosphor_test_game(escape_record escape)
add_custom_target(escape_replays COMMAND escape_record "${folder}" VERBATIM)

add_library(escape_playing OBJECT playing.c)
target_link_libraries(escape_playing PUBLIC escape_code test_support PkgConfig::GLIB)
target_compile_definitions(escape_playing PUBLIC GAME_FOLDER="${folder}" SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}")

phosphor_add_tests(escape_playing escape_search)
foreach(program levels photo rules sitting)
  phosphor_test_game(escape_${program}_test escape)
endforeach()
target_compile_definitions(escape_photo_test PRIVATE TOOL="$<TARGET_FILE:phosphor>" GAME="$<TARGET_FILE:escape>")
add_dependencies(escape_photo_test escape)
