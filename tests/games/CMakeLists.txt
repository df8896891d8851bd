# Scripts that run the built games as a player would.
file(GLOB scripts CONFIGURE_DEPENDS *.sh)
foreach(script IN LISTS scripts)
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME games_${name} COMMAND bash "${script}" "${PROJECT_BINARY_DIR}/bin")
  set_tests_properties(games_${name} PROPERTIES TIMEOUT 300)
endforeach()
