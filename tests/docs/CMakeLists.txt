foreach(name blocks names)
  add_test(NAME docs_${name} WORKING_DIRECTORY "${PHOSPHOR_ROOT}"
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${CMAKE_C_COMPILER}")
endforeach()
