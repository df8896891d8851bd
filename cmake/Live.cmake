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

phosphor_sources(reload platform/live/reload)
add_library(phosphor_reload OBJECT ${reload})
target_link_libraries(phosphor_reload PRIVATE phosphor_internals PkgConfig::PHOSPHOR_SDL)
if(NOT CMAKE_POSITION_INDEPENDENT_CODE) # Only the engine that the tool builds is resident.
  return()
endif()

set(objects "$<TARGET_OBJECTS:phosphor_reload>;$<TARGET_OBJECTS:phosphor_platform_objects>")
add_library(phosphor_live SHARED $<TARGET_OBJECTS:phosphor_engine>
            $<TARGET_OBJECTS:phosphor_tools_objects> "$<FILTER:${objects},EXCLUDE,/main\\.c\\.o$>")
target_link_libraries(phosphor_live PRIVATE PkgConfig::PHOSPHOR_SDL PkgConfig::PHOSPHOR_GIF
                      ${CMAKE_DL_LIBS})
target_link_options(phosphor_live PRIVATE LINKER:-Bsymbolic)
add_executable(phosphor_resident "$<FILTER:$<TARGET_OBJECTS:phosphor_reload>,INCLUDE,/main\\.c\\.o$>")
target_link_libraries(phosphor_resident PRIVATE phosphor_live)
set_target_properties(phosphor_resident PROPERTIES OUTPUT_NAME resident INSTALL_RPATH "$ORIGIN"
                      BUILD_WITH_INSTALL_RPATH ON)
set_target_properties(phosphor_resident phosphor_live PROPERTIES LINKER_LANGUAGE C
  RUNTIME_OUTPUT_DIRECTORY "${PHOSPHOR_ENGINE}" LIBRARY_OUTPUT_DIRECTORY "${PHOSPHOR_ENGINE}")
add_dependencies(phosphor_prebuilt phosphor_resident)
