# What find_package(Phosphor) reads, in a checkout or once installed. It gives the functions of
# Game.cmake, and the libraries that Engine.cmake describes, from an engine that is already built.
if(TARGET phosphor_engine)
  return()
endif()

find_program(PHOSPHOR_TOOL phosphor NO_CMAKE_FIND_ROOT_PATH REQUIRED
             HINTS "${CMAKE_CURRENT_LIST_DIR}/../../../bin" "${CMAKE_CURRENT_LIST_DIR}/../build/linux/bin")
include("${CMAKE_CURRENT_LIST_DIR}/Settings.cmake")

function(phosphor_import_engine)
  # The tool checks the copy in every build, so that it follows an upgrade of Phosphor.
  set(copy "${PHOSPHOR_TOOL}" engine ${PHOSPHOR_TARGET} -o "${PHOSPHOR_ENGINE}")
  if(PHOSPHOR_DEVELOPMENT)
    list(APPEND copy --development)
  endif()
  execute_process(COMMAND ${copy} COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${PHOSPHOR_ENGINE}")
  file(GLOB files "${pattern}/*")
  set_property(GLOBAL PROPERTY PHOSPHOR_ENGINE_FILES ${files})
  add_custom_target(phosphor_prebuilt COMMAND ${copy} BYPRODUCTS ${files}
                    COMMENT "Checking the engine" VERBATIM)

  phosphor_flags(flags compile ${PHOSPHOR_CONDITIONS})
  add_library(phosphor_engine INTERFACE)
  target_include_directories(phosphor_engine INTERFACE "${PHOSPHOR_ROOT}/include")
  target_compile_options(phosphor_engine INTERFACE ${flags})
  add_dependencies(phosphor_engine phosphor_prebuilt)

  add_library(phosphor_internals INTERFACE)
  target_include_directories(phosphor_internals INTERFACE "${PHOSPHOR_ROOT}/src")
  target_link_libraries(phosphor_internals INTERFACE phosphor_engine)

  if(PHOSPHOR_TARGET STREQUAL "linux")
    # Only a release is linked for any Linux, so that a project can be developed with all of this one.
    file(READ "${PHOSPHOR_ENGINE}/kind.txt" kind)
    if(PHOSPHOR_DEVELOPMENT)
      set(kind "")
    endif()
    phosphor_flags(libraries program ${PHOSPHOR_CONDITIONS} ${kind})
    add_library(phosphor_platform INTERFACE)
    target_link_libraries(phosphor_platform INTERFACE phosphor_engine ${libraries})
    add_library(phosphor_headless INTERFACE)
    target_link_libraries(phosphor_headless INTERFACE phosphor_engine
                          "${PHOSPHOR_ENGINE}/libphosphor_headless.a")
  endif()
endfunction()
phosphor_import_engine()

# The engine's folder has the parts of Windows that a game needs, and CMake would ask for others.
set(CMAKE_C_STANDARD_LIBRARIES "")
include("${CMAKE_CURRENT_LIST_DIR}/Game.cmake")
