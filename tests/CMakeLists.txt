if(WIN32)
  add_subdirectory(win32)
  return()
endif()

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

# Most of the time that building the tests takes would otherwise go into linking them.
include(CheckLinkerFlag)
check_linker_flag(C -fuse-ld=lld PHOSPHOR_HAS_LLD)
add_link_options($<$<BOOL:${PHOSPHOR_HAS_LLD}>:-fuse-ld=lld>)

add_library(test_support STATIC support/check.c support/main.c)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC phosphor_internals PkgConfig::CMOCKA m)

# Makes each *_test.c of the calling folder a test program, linked with the given libraries.
function(phosphor_add_tests)
  file(GLOB sources CONFIGURE_DEPENDS *_test.c)
  get_filename_component(area "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${area}_${name} "${source}")
    target_link_libraries(${area}_${name} PRIVATE ${ARGN} test_support phosphor_headless)
    add_test(NAME ${area}_${name} COMMAND ${area}_${name})
    set_tests_properties(${area}_${name} PROPERTIES TIMEOUT 300)
  endforeach()
endfunction()

phosphor_add_folders(*)
include(soak/soak.cmake) # It needs the games that those folders define.
