find_package(Threads REQUIRED)
add_library(sound_studio STATIC studio.c)
target_link_libraries(sound_studio PUBLIC import_sound import_midi import_bank tool_writer test_support)
phosphor_add_tests(sound_studio Threads::Threads)
