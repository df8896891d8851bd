# Writes the engine's public headers and those of include/ here as C, so that the tool reads a game wherever it
# has been copied to; and the list of the field types that they declare.
#
#   cmake -DINCLUDE=FOLDER -DOUTPUT=FILE -P headers.cmake
function(add_header name path)
  file(READ "${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(rows "${rows}    {\"${name}\", \"${bytes}\"},\n" PARENT_SCOPE)
endfunction()

file(GLOB own "${CMAKE_CURRENT_LIST_DIR}/include/*.h")
foreach(path IN LISTS own)
  get_filename_component(name "${path}" NAME)
  add_header("${name}" "${path}")
endforeach()
add_header(string.h "${INCLUDE}/../cmake/refusals/string.h")
file(GLOB_RECURSE names RELATIVE "${INCLUDE}" "${INCLUDE}/*.h")
foreach(name IN LISTS names)
  add_header("${name}" "${INCLUDE}/${name}")
  file(READ "${INCLUDE}/${name}" text)
  string(REGEX MATCHALL "\nextern const ph_type [^;]+" declarations "${text}")
  string(REGEX MATCHALL "ph_type_[A-Za-z0-9_]+" tables "${declarations}")
  string(REGEX MATCHALL "\nPH_STRUCT_\\([a-z0-9_]+" structs "${text}")
  list(TRANSFORM structs REPLACE "\nPH_STRUCT_\\(" "ph_type_")
  foreach(table IN LISTS tables structs)
    string(APPEND types "    &${table},\n")
  endforeach()
endforeach()
file(WRITE "${OUTPUT}" "#include \"packer/code/headers.h\"\n#include \"packer/code/tables.h\"\n\n"
                       "#include <phosphor.h>\n\n"
                       "const source_text engine_headers[] = {\n${rows}    {0}};\n\n"
                       "const ph_type *const engine_types[] = {\n${types}    NULL};\n")
