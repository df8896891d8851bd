if(WIN32)
  include(windows.cmake)
endif()
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0)

# Adds a library from the C files of the calling folder, linked with the given libraries.
function(phosphor_add_tool_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PHOSPHOR_ROOT}/tools")
  target_link_libraries(${name} PUBLIC ${ARGN} phosphor_internals PkgConfig::GLIB)
endfunction()

phosphor_add_folders(*)
phosphor_add_folders(import/*)
