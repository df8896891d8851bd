# For the website alone, so they are built only when asked for.
file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${PHOSPHOR_ROOT}" "${PHOSPHOR_ROOT}/games/*/CMakeLists.txt"
     "${PHOSPHOR_ROOT}/examples/*/CMakeLists.txt" "${PHOSPHOR_ROOT}/templates/*/CMakeLists.txt")
list(TRANSFORM lists REPLACE "^(games|examples)/|/CMakeLists.txt$" "" OUTPUT_VARIABLE games)
list(TRANSFORM games REPLACE "^templates/" template_)

add_library(phosphor_bindings OBJECT EXCLUDE_FROM_ALL bindings.c)
target_link_libraries(phosphor_bindings PUBLIC phosphor_headless phosphor_internals)
foreach(game IN LISTS games)
  add_executable(${game}_bindings EXCLUDE_FROM_ALL)
  target_link_libraries(${game}_bindings PRIVATE phosphor_bindings ${game}_code)
endforeach()
