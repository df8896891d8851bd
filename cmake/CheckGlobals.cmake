# Fails if a game's objects have a writable global or static, which snapshots would miss.
#
#   cmake -DNM=nm -DLIST=FILE -P CheckGlobals.cmake      FILE has an object's path on each line
file(STRINGS "${LIST}" objects ENCODING UTF-8)
set(found FALSE)
# One run for all of them: starting nm for each was most of the time that a reload took.
execute_process(COMMAND "${NM}" --format=sysv --defined-only --print-file-name ${objects}
                OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n[^|\n]+\\|[^\n]*\\|(\\.[slt]?(data|bss)|\\*COM\\*)[^\n]*" rows "${table}")
foreach(row IN LISTS rows)
  string(REGEX MATCH "^\n(.*): *([^:| ]+) *\\|" whole "${row}")
  set(object "${CMAKE_MATCH_1}")
  set(symbol "${CMAKE_MATCH_2}")
  # Constants that hold addresses, the engine's macros, and the compiler's own symbols.
  if(row MATCHES "\\|\\.data\\.rel\\.ro" OR symbol MATCHES "(^|\\.)ph_registration_|^__|^\\.")
    continue()
  endif()
  # gcc calls a function's static NAME.0, and clang FUNCTION.NAME.
  string(REGEX REPLACE "\\.[0-9]+$" "" name "${symbol}")
  string(REGEX REPLACE "^.*\\." "" name "${name}")
  string(REGEX REPLACE "^.*_code\\.dir/(.*)\\.(o|obj)$" "\\1" place "${object}")
  execute_process(COMMAND "${NM}" --line-numbers "${object}" OUTPUT_VARIABLE lines ERROR_QUIET)
  if(lines MATCHES " ${symbol}\t([^\n]+:[1-9][0-9]*)")
    set(place "${CMAKE_MATCH_1}")
  endif()
  message(NOTICE "${place}: `${name}` is a writable global or static, which rewinding, replays "
                 "and reloading would miss; make it const, or a field in a PH_FIELDS")
  set(found TRUE)
endforeach()
if(found)
  message(FATAL_ERROR "A game keeps all that changes in declared fields.")
endif()
