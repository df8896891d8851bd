find_program(PHOSPHOR_ESBUILD esbuild REQUIRED)
phosphor_add_platform(phosphor_platform platform/web)
target_sources(phosphor_platform_objects PRIVATE "${PHOSPHOR_ROOT}/src/platform/bare/heap.c"
               "${PHOSPHOR_ROOT}/src/platform/bare/string.c")

set(web "${PHOSPHOR_ROOT}/src/platform/web")
set(host "${CMAKE_BINARY_DIR}/phosphor_host")
file(GLOB modules CONFIGURE_DEPENDS "${web}/host/*.js" "${web}/*.css")
add_custom_command(OUTPUT "${PHOSPHOR_ENGINE}/page.html"
  COMMAND "${PHOSPHOR_ESBUILD}" page.js worklet.js page=../page.css touch=../touch.css --bundle
          --minify --target=es2022 --log-level=warning "--outdir=${host}"
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${web}" "-DHOST=${host}" "-DPAGE=${PHOSPHOR_ENGINE}/page.html"
          -P "${PHOSPHOR_ROOT}/cmake/WebPage.cmake"
  DEPENDS ${modules} "${web}/page.html" "${web}/imports.txt" "${PHOSPHOR_ROOT}/cmake/WebPage.cmake"
  WORKING_DIRECTORY "${web}/host" COMMENT "Writing the blank page" VERBATIM)
phosphor_prebuild(page.html)
