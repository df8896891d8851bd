# Fills in a game's page; targets/web.cmake runs this as a script. The program and the pack go in as
# gzip in base64, as a page that is opened from disk or sandboxed may not fetch the files beside it.
cmake_minimum_required(VERSION 3.21)

# Browsers hold no string of 512 MiB, and base64 adds a third.
file(SIZE "${PACK}" size)
if(size GREATER 268435456)
  message(FATAL_ERROR "${PACK}: the assets take ${size} bytes, and a page holds at most 256 MiB; "
                      "shorten the music, or store it as Ogg Vorbis")
endif()

foreach(part PROGRAM PACK)
  execute_process(COMMAND "${GZIP}" -n COMMAND "${BASE64}" INPUT_FILE "${${part}}"
                  OUTPUT_VARIABLE ${part} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(READ "${SOURCE}/page.css" STYLE)
file(READ "${HOST}/page.js" SCRIPT)
file(READ "${HOST}/worklet.js" WORKLET)
set(STYLE "<style>\n${STYLE}</style>")
set(SCRIPT "<script>\n${SCRIPT}</script>")
file(READ "${SOURCE}/page.html" text)
string(CONFIGURE "${text}" text @ONLY)
file(WRITE "${PAGE}" "${text}")
