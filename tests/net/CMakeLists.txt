phosphor_add_tests()
