find_library(ADPLUG_LIBRARY adplug REQUIRED)
target_sources(phosphor_bench PRIVATE opl.c)
target_link_libraries(phosphor_bench PRIVATE "${ADPLUG_LIBRARY}")
