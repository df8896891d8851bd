# Each NAME_fuzz.c here becomes the program fuzz/NAME_fuzz, and may call any library of tools/.
# Its seeds are the files in seeds/NAME/, and whatever its fuzz_seeds function adds (fuzz.h).
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzz")

get_property(folders DIRECTORY "${PROJECT_SOURCE_DIR}/tools" PROPERTY SUBDIRECTORIES)
set(libraries)
foreach(folder IN LISTS folders)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(type STREQUAL STATIC_LIBRARY)
      list(APPEND libraries ${target})
    endif()
  endforeach()
endforeach()

add_library(fuzz_support OBJECT fuzz.c)
target_link_libraries(fuzz_support PUBLIC tool_common)
target_include_directories(fuzz_support PUBLIC . "${PROJECT_SOURCE_DIR}/tests")

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.c)
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE fuzz_support ${libraries} phosphor_headless)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
