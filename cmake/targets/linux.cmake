find_package(PkgConfig REQUIRED)

phosphor_add_platform(phosphor_headless platform/hosted platform/headless)

pkg_check_modules(PHOSPHOR_SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2)
phosphor_add_platform(phosphor_platform platform/hosted platform/sdl)
target_link_libraries(phosphor_platform_objects PRIVATE PkgConfig::PHOSPHOR_SDL)
target_link_libraries(phosphor_platform INTERFACE PkgConfig::PHOSPHOR_SDL)

include("${CMAKE_CURRENT_LIST_DIR}/../Live.cmake")
