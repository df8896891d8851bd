# The SDL platform's events, with gamepads that SDL makes up.
phosphor_sources(sources platform/hosted platform/sdl)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_executable(sdl_gamepad_test gamepad_test.c ${sources})
target_link_libraries(sdl_gamepad_test PRIVATE test_support PkgConfig::PHOSPHOR_SDL)
add_test(NAME sdl_gamepad_test COMMAND sdl_gamepad_test)
