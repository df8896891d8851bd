# Projects that the tool builds. .ci/steps/20-debugging runs debugging.bash.
phosphor_add_game(crates FOLDER crates) # for the warnings and the linter

# The tool's builds have none of this build's flags, so the sanitizers' would only repeat them.
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
  return()
endif()
add_test(NAME projects_engine COMMAND phosphor engine linux --development)
set_tests_properties(projects_engine PROPERTIES FIXTURES_SETUP engine TIMEOUT 900)
foreach(name plain own_cmake templates)
  add_test(NAME projects_${name}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${PROJECT_BINARY_DIR}/bin"
                   "${PHOSPHOR_ROOT}")
  set_tests_properties(projects_${name} PROPERTIES FIXTURES_REQUIRED engine TIMEOUT 300)
endforeach()
