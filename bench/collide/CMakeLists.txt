find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
target_sources(phosphor_bench PRIVATE crowd.c pairs.c walkers.c)
target_link_libraries(phosphor_bench PRIVATE "${CHIPMUNK_LIBRARY}")
