phosphor_add_tests(tool_writer)
foreach(test save_files_test save_copies_test save_game_test)
  target_sources(${test} PRIVATE folder.c)
  target_link_options(${test} PRIVATE LINKER:--wrap=fsync)
endforeach()
target_compile_definitions(save_files_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}")
# The test stops the process, or fails, at each call that changes the disk.
target_link_options(save_files_test PRIVATE
                    LINKER:--wrap=ph_platform_file_create,--wrap=ph_platform_file_write
                    LINKER:--wrap=ph_platform_file_close)
