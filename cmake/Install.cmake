# What `make install` and `make package` put in place. Nothing here records the prefix, so the
# result works wherever it is unpacked.
#
#   bin/phosphor                 the tool
#   share/phosphor/              the engine's source, CMake package, templates and examples
#   lib/phosphor/                the built engines that PHOSPHOR_ENGINES names
#   include/, lib/pkgconfig/     for other build systems
if(PHOSPHOR_TOOL)
  return()
endif()

# Files that an earlier version has left would be taken for part of the engine.
foreach(old share/phosphor/cmake share/phosphor/include share/phosphor/src lib/libphosphor.a)
  install(CODE "file(REMOVE_RECURSE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${old}\")")
endforeach()

install(TARGETS phosphor RUNTIME DESTINATION bin)
install(DIRECTORY cmake examples gdb include src templates DESTINATION share/phosphor
        PATTERN build EXCLUDE)
install(DIRECTORY scripts/packages scripts/recipes DESTINATION share/phosphor/scripts)
install(PROGRAMS scripts/libraries scripts/need DESTINATION share/phosphor/scripts)
install(FILES LICENSE DESTINATION share/phosphor)
install(DIRECTORY docs/ DESTINATION share/doc/phosphor)
install(FILES cmake/package/copyright DESTINATION share/doc/phosphor)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(PhosphorConfigVersion.cmake COMPATIBILITY SameMinorVersion
                                 ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/PhosphorConfigVersion.cmake" DESTINATION share/phosphor/cmake)
if(WIN32) # scripts/pack-zip adds the engines.
  return()
endif()

set(PHOSPHOR_ENGINES linux CACHE STRING "The targets whose release engines are installed")
list(TRANSFORM PHOSPHOR_ENGINES APPEND -release OUTPUT_VARIABLE engines)
foreach(engine linux-development ${engines})
  string(REGEX REPLACE "-release" "" words ${engine})
  string(REGEX REPLACE "-development" " --development" words ${words})
  set(copy "${PROJECT_BINARY_DIR}/installed/${engine}")
  # Only the engine for Linux exports needs Debian and a network, and the rest is of use without it.
  set(severity FATAL_ERROR)
  set(portable 0)
  if(engine STREQUAL "linux-release")
    set(severity WARNING)
    set(portable 1)
  endif()
  install(CODE "file(REMOVE_RECURSE \"${copy}\")
    set(ENV{PHOSPHOR_PORTABLE} ${portable})
    execute_process(COMMAND \"$<TARGET_FILE:phosphor>\" engine ${words} -o \"${copy}\" RESULT_VARIABLE failed)
    if(failed)
      message(${severity} \"The ${engine} engine is not installed; the cause is above\")
    endif()")
  install(DIRECTORY "${copy}" DESTINATION lib/phosphor OPTIONAL PATTERN resident PERMISSIONS
          OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endforeach()

install(DIRECTORY include/ DESTINATION include)
phosphor_flags(pkg_config_flags compile game linux development pkg-config)
list(JOIN pkg_config_flags " " pkg_config_flags)
configure_file(cmake/package/phosphor.pc.in phosphor.pc @ONLY)
configure_file(cmake/package/phosphor.1.in phosphor.1 @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/phosphor.pc" DESTINATION lib/pkgconfig)
install(FILES "${PROJECT_BINARY_DIR}/phosphor.1" DESTINATION share/man/man1)

file(STRINGS scripts/packages/game needs REGEX "^[a-z]")
string(REGEX REPLACE "[ ;]+" ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${needs}")
set(CPACK_GENERATOR DEB) # scripts/pack-tarball makes the other package.
set(CPACK_PACKAGE_NAME phosphor)
set(CPACK_PACKAGE_CONTACT "The Phosphor maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D pixel-art game engine for DOS, Linux, Windows and the browser")
set(CPACK_PACKAGE_DESCRIPTION "The phosphor tool, the built engines and their source, and templates for new games.")
set(CPACK_STRIP_FILES bin/phosphor)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
