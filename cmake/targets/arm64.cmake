# For testing under qemu. On an arm64 machine itself, the linux target is the one to build.
phosphor_add_platform(phosphor_platform platform/hosted platform/headless platform/batch)
