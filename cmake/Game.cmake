# phosphor_add_game(NAME [FOLDER folder])
#
# Makes a game from a folder, by default the calling one: its game.ini, its assets/, and its C at
# any depth outside tests/, tools/ and build folders. The targets are:
#
#   NAME          the program, with the pack inside it
#   NAME_code     the game's objects, and the folder of "assets.h"
#   NAME_assets   the pack and "assets.h"; its PHOSPHOR_PACK property is the pack's path
#   NAME_live     when `phosphor run` builds the project, the module that it reloads
#
# `phosphor export` builds NAME, and zips what the project installs as the COMPONENT game.
#
# phosphor_test_game(PROGRAM NAME)
#
# Links a test program with the game's code and pack. The program also links phosphor_headless, and
# plays the game through <phosphor/simulation.h>.
#
# A cross build runs the tool given by PHOSPHOR_TOOL.
include_guard(GLOBAL)

# Adds the file `pack` to a program. Further arguments are macros for embed.c.
function(phosphor_embed_pack program pack)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${program}_pack.c")
  # Quoted once for the assembler, and once for C.
  string(REGEX REPLACE "([\\\"])" "\\\\\\\\\\\\\\1" quoted "${pack}")
  file(CONFIGURE OUTPUT "${source}" @ONLY
       CONTENT "#define PH_PACK_PATH \"@quoted@\"\n#include \"@PHOSPHOR_ROOT@/cmake/embed.c\"\n")
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${pack}"
                              INCLUDE_DIRECTORIES "${PHOSPHOR_ROOT}/src"
                              COMPILE_DEFINITIONS "${ARGN}")
  target_sources(${program} PRIVATE "${source}")
  # A compiler cache does not see the pack, and would give back an object that holds an old one.
  set_target_properties(${program} PROPERTIES C_COMPILER_LAUNCHER "")
endfunction()

# A name that DOS can hold, and does not take for a device, as in tools/builder/dos.c.
function(phosphor_dos_name out name)
  string(TOUPPER "${name}" short)
  string(REGEX REPLACE "[^A-Z0-9]" "" short "${short}")
  string(SUBSTRING "${short}" 0 8 short)
  if(short MATCHES "^(|CON|AUX|PRN|NUL|COM[1-9]|LPT[1-9])$")
    string(APPEND short GAME)
  endif()
  set(${out} "${short}" PARENT_SCOPE)
endfunction()

# Makes the program `name` from NAME_code and the file `pack`. For DOS, the browser and Windows,
# CMake hands its link command to the tool, which adds the engine and the pack.
function(phosphor_link_game name folder pack)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}_code)
  if(NOT PHOSPHOR_TARGET MATCHES "^(dos|web|windows)$")
    phosphor_embed_pack(${name} "${pack}")
    target_link_libraries(${name} PRIVATE phosphor_platform)
    install(TARGETS ${name} RUNTIME DESTINATION . COMPONENT game EXCLUDE_FROM_ALL)
    return()
  endif()

  get_property(engine_files GLOBAL PROPERTY PHOSPHOR_ENGINE_FILES)
  file(GLOB icon "${folder}/icon.ico")
  set_property(TARGET ${name} PROPERTY LINK_DEPENDS "${pack}" "${PHOSPHOR_TOOL}" ${engine_files} ${icon})
  set_property(TARGET ${name} PROPERTY C_LINKER_LAUNCHER "${PHOSPHOR_TOOL}" link ${PHOSPHOR_TARGET}
               ${PHOSPHOR_MODE} "${PHOSPHOR_ENGINE}" ${name} "${folder}" "${pack}")
  add_dependencies(${name} phosphor_prebuilt)
  if(PHOSPHOR_TARGET STREQUAL "dos")
    phosphor_dos_name(short ${name})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME ${short} SUFFIX .EXE
                          RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
  elseif(PHOSPHOR_TARGET STREQUAL "web")
    set_target_properties(${name} PROPERTIES OUTPUT_NAME index SUFFIX .html
                          RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin/${name}")
  endif()
  install(FILES "$<TARGET_FILE:${name}>" DESTINATION . COMPONENT game EXCLUDE_FROM_ALL)
endfunction()

function(phosphor_link_module name generated)
  phosphor_flags(libraries link module ${PHOSPHOR_CONDITIONS})
  add_library(${name}_live MODULE EXCLUDE_FROM_ALL)
  target_link_libraries(${name}_live PRIVATE ${name}_code ${libraries})
  set_target_properties(${name}_live PROPERTIES PREFIX "" OUTPUT_NAME ${name} SUFFIX .module
                        LIBRARY_OUTPUT_DIRECTORY "${generated}")
endfunction()

function(phosphor_test_game program name)
  get_target_property(pack ${name}_assets PHOSPHOR_PACK)
  phosphor_embed_pack(${program} "${pack}" PH_PACK_FOR_TEST)
  target_link_libraries(${program} PRIVATE ${name}_code)
  add_dependencies(${program} ${name}_assets)
endfunction()

# The game's C files. tools/packer/code.c leaves out the same ones.
function(phosphor_find_code out folder)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${folder}" "${pattern}/*.c")
  file(GLOB entries CONFIGURE_DEPENDS RELATIVE "${folder}" "${pattern}/*")
  foreach(entry IN LISTS entries)
    set(inner "${folder}/${entry}")
    if(IS_DIRECTORY "${inner}" AND NOT entry MATCHES "^(tests|tools|build|[Aa]ssets|\\..*)$"
       AND NOT EXISTS "${inner}/CMakeCache.txt" AND NOT inner STREQUAL CMAKE_BINARY_DIR)
      file(GLOB_RECURSE more FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${folder}"
           "${pattern}/${entry}/*.c")
      list(APPEND sources ${more})
    endif()
  endforeach()
  list(FILTER sources EXCLUDE REGEX "(^|/)(\\.|CMakeFiles/)")
  if(NOT sources)
    message(FATAL_ERROR "${folder}: there is no C here; a game needs at least one .c file")
  endif()
  list(TRANSFORM sources PREPEND "${folder}/")
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# The packer runs in every build: only it knows what each asset is made from, it is quick when
# nothing has changed, and it leaves alone an output that stays the same.
function(phosphor_add_assets name folder generated)
  if(PHOSPHOR_TOOL)
    set(tool "${PHOSPHOR_TOOL}")
  elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "A cross build needs the tool; set PHOSPHOR_TOOL to a built `phosphor`")
  else()
    set(tool "$<TARGET_FILE:phosphor>")
  endif()
  string(REPLACE arm64 linux target ${PHOSPHOR_TARGET})
  # The packer reads the C, so it gets the sources, macros and headers that the project has added.
  set(options "$<FILTER:$<TARGET_PROPERTY:${name}_code,COMPILE_OPTIONS>,EXCLUDE,/cmake/refusals|/padding.h>")
  set(macros "$<TARGET_PROPERTY:${name}_code,COMPILE_DEFINITIONS>")
  separate_arguments(c_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  list(TRANSFORM c_flags PREPEND --c-flag=)
  set(sources "$<FILTER:$<TARGET_PROPERTY:${name}_code,SOURCES>,INCLUDE,\\.c$>")
  set(pack "${generated}/${name}.pak")
  file(MAKE_DIRECTORY "${generated}")
  # Phosphor's own build writes nothing among its sources.
  if(CMAKE_PROJECT_NAME STREQUAL "Phosphor")
    list(APPEND c_flags --keep-lock)
  endif()
  add_custom_target(${name}_assets
    COMMAND "${tool}" pack "${folder}" --quiet --in-build --name ${name} --target ${target}
            ${c_flags} "--c-flag=$<JOIN:${options},;--c-flag=>"
            "$<$<BOOL:${macros}>:--define=$<JOIN:${macros},;--define=>>"
            "--include=$<JOIN:$<TARGET_PROPERTY:${name}_code,INCLUDE_DIRECTORIES>,;--include=>"
            "--source=$<JOIN:${sources},;--source=>"
            --cache "${generated}/cache" --header "${generated}/assets.h" -o "${pack}"
    BYPRODUCTS "${pack}" "${generated}/assets.h" COMMENT "Packing ${name}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" COMMAND_EXPAND_LISTS VERBATIM)
  set_target_properties(${name}_assets PROPERTIES PHOSPHOR_PACK "${pack}")
  add_dependencies(phosphor_generated ${name}_assets)
endfunction()

function(phosphor_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "" FOLDER "")
  if(game_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "phosphor_add_game takes a name, and finds the game's files itself; "
                        "remove: ${game_UNPARSED_ARGUMENTS}")
  endif()
  get_filename_component(folder "${game_FOLDER}" ABSOLUTE)
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/${name}_generated")
  set(pack "${generated}/${name}.pak")
  phosphor_add_assets(${name} "${folder}" "${generated}")

  phosphor_find_code(sources "${folder}")
  add_library(${name}_code OBJECT ${sources})
  add_dependencies(${name}_code ${name}_assets)
  target_include_directories(${name}_code PUBLIC "${generated}" "${folder}")
  target_link_libraries(${name}_code PUBLIC phosphor_engine)
  phosphor_flags(flags game ${PHOSPHOR_CONDITIONS})
  target_compile_options(${name}_code PRIVATE ${flags})

  phosphor_link_game(${name} "${folder}" "${pack}")
  add_dependencies(${name} ${name}_assets)
  if(PHOSPHOR_PROJECT AND PHOSPHOR_DEVELOPMENT)
    phosphor_link_module(${name} "${generated}")
  endif()

  # The tool runs and exports a project's first game.
  get_property(described GLOBAL PROPERTY PHOSPHOR_GAME_DESCRIBED)
  if(NOT described)
    set_property(GLOBAL PROPERTY PHOSPHOR_GAME_DESCRIBED TRUE)
    file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/phosphor-game.txt"
         CONTENT "${name}\n${generated}\n${pack}\n$<TARGET_FILE:${name}>\n${generated}/${name}.module\n")
  endif()
endfunction()
