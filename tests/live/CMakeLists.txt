if(NOT TARGET phosphor_tools)
  return()
endif()
phosphor_add_tests(test_fixture phosphor_tools)

# Each game, on the input of a replay that wins it.
foreach(replay endless/replays/three_bosses.rec escape/replays/deanery.rec)
  string(REGEX MATCH "^[a-z]+" game "${replay}")
  add_executable(live_${game}_test whole_game.c)
  target_compile_definitions(live_${game}_test PRIVATE REPLAY="${PROJECT_SOURCE_DIR}/games/${replay}")
  target_link_libraries(live_${game}_test PRIVATE test_fixture phosphor_tools phosphor_headless)
  phosphor_test_game(live_${game}_test ${game})
  add_test(NAME live_${game}_test COMMAND live_${game}_test)
  set_tests_properties(live_${game}_test PROPERTIES TIMEOUT 300)
endforeach()

# The script builds a copy of its own; this one is for the warnings and the linter.
phosphor_add_game(live_project FOLDER project)
# That copy has none of this build's flags, so a build for the sanitizers would only repeat it.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_test(NAME live_reload COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/reload.sh" "${PROJECT_BINARY_DIR}/bin")
  set_tests_properties(live_reload PROPERTIES TIMEOUT 900 FIXTURES_REQUIRED engine)
endif()
