# libadplug is a black box that the synthesizer is compared with. Nothing that ships links it.
find_library(ADPLUG_LIBRARY adplug REQUIRED)
add_library(music_support STATIC listen.c midi_file.c)
target_link_libraries(music_support PUBLIC import_midi import_bank test_support)
phosphor_add_tests(music_support test_project "${ADPLUG_LIBRARY}")
