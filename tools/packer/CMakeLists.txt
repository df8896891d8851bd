pkg_check_modules(IMAGEQUANT REQUIRED IMPORTED_TARGET GLOBAL imagequant)
phosphor_add_tool_library(tool_packer tool_writer tool_encode tool_level import_sprite import_font
                          import_picture import_sound import_midi import_bank tool_common
                          PkgConfig::IMAGEQUANT)
