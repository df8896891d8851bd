# What a development engine for Linux or Windows has besides.
#
#   phosphor_tools      rewinding, the inspector, captures and crash replays; on any hosted platform
#   phosphor_live       the engine as a shared library, which each version of a game is linked with
#   phosphor_resident   the program that `phosphor run` starts, which loads and reloads the game
#
# The target's file gives PHOSPHOR_TOOLS_LIBRARIES, which the first needs, and
# PHOSPHOR_PLATFORM_LIBRARIES, which the second needs as well.
phosphor_add_platform(phosphor_tools platform/live)
target_link_libraries(phosphor_tools_objects PRIVATE ${PHOSPHOR_TOOLS_LIBRARIES})
target_link_libraries(phosphor_tools INTERFACE ${PHOSPHOR_TOOLS_LIBRARIES})
target_link_libraries(phosphor_platform INTERFACE phosphor_tools)
phosphor_prebuild_archive(phosphor_tools phosphor_tools_objects)

phosphor_add_platform(phosphor_reload platform/live/reload)
if(NOT PHOSPHOR_RESIDENT) # Only the engine that the tool builds is.
  return()
endif()

set(reload "$<TARGET_OBJECTS:phosphor_reload_objects>")
set(main "/main\\.c\\.o(bj)?$")
add_library(phosphor_live SHARED $<TARGET_OBJECTS:phosphor_engine> $<TARGET_OBJECTS:phosphor_tools_objects>
            "$<FILTER:${reload};$<TARGET_OBJECTS:phosphor_platform_objects>,EXCLUDE,${main}>")
target_link_libraries(phosphor_live PRIVATE ${PHOSPHOR_TOOLS_LIBRARIES} ${PHOSPHOR_PLATFORM_LIBRARIES})
add_executable(phosphor_resident "$<FILTER:${reload},INCLUDE,${main}>")
target_link_libraries(phosphor_resident PRIVATE phosphor_live)
set_target_properties(phosphor_resident PROPERTIES OUTPUT_NAME resident INSTALL_RPATH "$ORIGIN"
                      BUILD_WITH_INSTALL_RPATH ON)
set_target_properties(phosphor_resident phosphor_live PROPERTIES LINKER_LANGUAGE C
  RUNTIME_OUTPUT_DIRECTORY "${PHOSPHOR_ENGINE}" LIBRARY_OUTPUT_DIRECTORY "${PHOSPHOR_ENGINE}"
  ARCHIVE_OUTPUT_DIRECTORY "${PHOSPHOR_ENGINE}")
add_dependencies(phosphor_prebuilt phosphor_resident)
