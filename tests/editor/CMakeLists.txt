add_subdirectory(game)

add_library(editor_fixture STATIC fixture.c)
target_link_libraries(editor_fixture PUBLIC tool_editor test_sandbox)
target_compile_definitions(editor_fixture PRIVATE YARD="${CMAKE_CURRENT_SOURCE_DIR}/game")
phosphor_add_tests(editor_fixture)

add_executable(editor_resave resave.c)
target_link_libraries(editor_resave PRIVATE editor_model phosphor_headless)

add_test(NAME editor_window COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/window.bash"
                                    "${PROJECT_BINARY_DIR}/bin" $<TARGET_FILE:editor_yard>)
set_tests_properties(editor_window PROPERTIES TIMEOUT 300)
