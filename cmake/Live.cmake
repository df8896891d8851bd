# What a development engine for Linux has besides.
#
#   phosphor_tools      rewinding, the inspector, captures and crash replays; on any hosted platform
#   phosphor_sanitize   what `phosphor run --sanitize` adds
#   phosphor_resident   the program that `phosphor run` starts, which loads and reloads the game
pkg_check_modules(PHOSPHOR_GIF REQUIRED IMPORTED_TARGET GLOBAL cgif)
phosphor_add_platform(phosphor_tools platform/live)
target_link_libraries(phosphor_tools_objects PRIVATE PkgConfig::PHOSPHOR_GIF)
target_link_libraries(phosphor_tools INTERFACE PkgConfig::PHOSPHOR_GIF ${CMAKE_DL_LIBS})
target_link_libraries(phosphor_platform INTERFACE phosphor_tools)
phosphor_prebuild_archive(phosphor_tools phosphor_tools_objects)

phosphor_add_platform(phosphor_sanitize platform/sanitize)
phosphor_prebuild_archive(phosphor_sanitize phosphor_sanitize_objects)

phosphor_sources(swap platform/live/swap)
list(FILTER swap EXCLUDE REGEX "/loader\\.c$")
add_library(phosphor_swap OBJECT ${swap})
target_link_libraries(phosphor_swap PRIVATE phosphor_internals PkgConfig::PHOSPHOR_SDL)
phosphor_prebuild_archive(phosphor_live phosphor_swap phosphor_tools_objects phosphor_engine)
target_sources(phosphor_live_archive PRIVATE
               "$<FILTER:$<TARGET_OBJECTS:phosphor_platform_objects>,EXCLUDE,/sdl/main\\.c\\.o$>")

add_executable(phosphor_resident "${PHOSPHOR_ROOT}/src/platform/live/swap/loader.c")
target_include_directories(phosphor_resident PRIVATE "${PHOSPHOR_ROOT}/src")
target_link_libraries(phosphor_resident PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(phosphor_resident PROPERTIES OUTPUT_NAME resident
                      RUNTIME_OUTPUT_DIRECTORY "${PHOSPHOR_ENGINE}")
add_dependencies(phosphor_prebuilt phosphor_resident)
