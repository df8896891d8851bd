# The yard stands in for a level's tiles, so that tests can make thousands of levels.
add_library(movement_yard OBJECT yard.c)
target_link_libraries(movement_yard PUBLIC test_support tool_writer)
target_link_options(movement_yard INTERFACE -Wl,--wrap=ph_level_solids)
phosphor_add_tests(movement_yard)
