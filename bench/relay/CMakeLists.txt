target_sources(phosphor_bench PRIVATE relay.c "${PHOSPHOR_ROOT}/tests/relay/client.c")
target_link_libraries(phosphor_bench PRIVATE tool_relay)
