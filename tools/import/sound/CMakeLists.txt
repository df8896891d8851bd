pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET GLOBAL sndfile soxr ogg libmpg123 libopenmpt)
phosphor_add_tool_library(import_sound tool_common PkgConfig::SOUND m)
