# Each template builds with the engine's warnings on, and plays ten seconds.
file(GLOB templates CONFIGURE_DEPENDS "${PHOSPHOR_ROOT}/templates/*")
foreach(folder IN LISTS templates)
  get_filename_component(name "${folder}" NAME)
  phosphor_add_game(template_${name} FOLDER "${folder}")
  add_test(NAME template_${name}_plays COMMAND template_${name} --headless --ticks 600)
endforeach()
