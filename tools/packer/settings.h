/* A project's game.ini. */
#ifndef TOOLS_PACKER_SETTINGS_H
#define TOOLS_PACKER_SETTINGS_H

#include "common/mistake.h"
#include "pack/format.h"

typedef struct game_settings {
    ph_settings stored;
    char *palette;     /**< The path of the palette that the game supplies, or NULL. Free it. */
    char language[32]; /**< The one that the game is written in. */
} game_settings;

/** The settings in the file at `path`, which may be NULL, with defaults for the rest. `name`, if
 *  not NULL, is the default title. Each wrong line adds to `mistakes`. */
game_settings settings_load(const char *path, const char *name, GPtrArray *mistakes);

#endif
