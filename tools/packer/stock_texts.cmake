# Writes the words of the stock menus as C, for `phosphor texts` and the check of fonts. They are the
# literals that start with a capital, or that are formats, in the given files.
#
#   cmake -DSOURCES=FILE;... -DOUTPUT=FILE -P stock_texts.cmake
foreach(path IN LISTS SOURCES)
  file(READ "${path}" text)
  string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" text "${text}")
  string(REGEX REPLACE "(PH_REQUIRE|ph_fail|ph_log|ph_require_[a-z]+)\\([^;]*;" "" text "${text}")
  string(REGEX REPLACE "\"[ \n]+\"" "" text "${text}")
  string(REPLACE ";" "<semicolon>" text "${text}")
  string(REGEX REPLACE "[][\\]" "" text "${text}")
  string(REGEX MATCHALL "\"[^\"\n]*\"" literals "${text}")
  list(FILTER literals INCLUDE REGEX "^\"([A-Z][a-z]|OK|%s[ ,:])")
  list(APPEND all ${literals})
endforeach()
list(REMOVE_DUPLICATES all)
list(JOIN all ",\n    " rows)
string(REPLACE "<semicolon>" ";" rows "${rows}")
file(WRITE "${OUTPUT}" "#include \"packer/languages.h\"\n\n"
                       "const char *const languages_stock_texts[] = {\n    ${rows},\n    NULL};\n")
