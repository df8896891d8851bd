set(replays "${PROJECT_SOURCE_DIR}/games/endless/replays")

add_library(endless_bot OBJECT bot.c pack.c)
target_link_libraries(endless_bot PRIVATE endless_code phosphor_internals)

phosphor_add_tests(endless_bot)
target_compile_definitions(endless_play_test PRIVATE REPLAYS="${replays}")
target_compile_definitions(endless_sitting_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(endless_sitting_test PRIVATE tool_common)
foreach(program balance record)
  add_executable(endless_${program} ${program}.c)
  target_link_libraries(endless_${program} PRIVATE endless_bot phosphor_internals phosphor_headless)
endforeach()
foreach(program balance record coop_test play_test rules_test sitting_test)
  phosphor_test_game(endless_${program} endless)
endforeach()

add_custom_target(endless_replays COMMAND endless_record WORKING_DIRECTORY "${replays}" VERBATIM)
