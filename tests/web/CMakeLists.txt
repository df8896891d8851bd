# Never built: it gives clang-tidy the web platform's flags. .ci/steps/55-web runs the tests here.
phosphor_sources(sources platform/web)
add_library(web_for_lint OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(web_for_lint PRIVATE phosphor_internals)
target_compile_options(web_for_lint PRIVATE --target=wasm32 -nostdlibinc -msimd128)
target_sources(web_for_lint PRIVATE cubic.c probe/probe.c)
file(GLOB playground "${PHOSPHOR_ROOT}/site/playground/engine/*.c")
target_sources(web_for_lint PRIVATE ${playground})
