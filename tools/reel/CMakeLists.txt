# For the website alone, so they are built only when asked for.
foreach(game endless escape)
  add_executable(${game}_reel EXCLUDE_FROM_ALL reel.c)
  target_link_libraries(${game}_reel PRIVATE ${game}_code phosphor_headless phosphor_internals)
endforeach()
