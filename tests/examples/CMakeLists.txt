pkg_check_modules(EXAMPLES REQUIRED IMPORTED_TARGET glib-2.0 libpng)
phosphor_add_tests(PkgConfig::EXAMPLES)
target_compile_definitions(examples_pictures_test PRIVATE
  "ROOT=\"${PHOSPHOR_ROOT}\"" "PROGRAMS=\"${PROJECT_BINARY_DIR}/bin\"")
phosphor_test_game(examples_lantern_test lantern)
