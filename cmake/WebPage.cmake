# Puts the host's style and scripts into the page; targets/web.cmake runs this as a script.
cmake_minimum_required(VERSION 3.21)

# The tool fills these in for each game.
foreach(part NAME PROGRAM PACK)
  string(CONCAT ${part} @ ${part} @)
endforeach()
file(READ "${HOST}/page.css" STYLE)
file(READ "${HOST}/touch.css" TOUCH_STYLE)
file(READ "${HOST}/page.js" SCRIPT)
file(READ "${HOST}/worklet.js" WORKLET)
set(STYLE "<style>\n${STYLE}${TOUCH_STYLE}</style>")
set(SCRIPT "<script>\n${SCRIPT}</script>")
file(READ "${SOURCE}/page.html" text)
string(CONFIGURE "${text}" text @ONLY)
file(WRITE "${PAGE}" "${text}")
