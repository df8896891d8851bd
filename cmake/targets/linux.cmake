find_package(PkgConfig REQUIRED)

phosphor_add_platform(phosphor_headless platform/hosted platform/headless)
