foreach(name blocks links names)
  add_test(NAME docs_${name} WORKING_DIRECTORY "${PHOSPHOR_ROOT}"
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${CMAKE_C_COMPILER}")
endforeach()

add_test(NAME docs_refusals WORKING_DIRECTORY "${PHOSPHOR_ROOT}" COMMAND_EXPAND_LISTS
         COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/refusals.sh" "${CMAKE_C_COMPILER}"
                 "$<TARGET_PROPERTY:steer_code,COMPILE_OPTIONS>")

add_test(NAME docs_guides WORKING_DIRECTORY "${PHOSPHOR_ROOT}"
         COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/guides.sh" "$<TARGET_FILE:phosphor>")
