pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
phosphor_add_tests(PkgConfig::GMP)
