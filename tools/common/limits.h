/* Input past these is refused by name, before any large allocation. */
#ifndef TOOLS_COMMON_LIMITS_H
#define TOOLS_COMMON_LIMITS_H

enum {
    MAX_FILE_BYTES = 512 << 20,
    MAX_PICTURE_SIDE = 16384,
    MAX_PICTURE_PIXELS = 64000000,
    MAX_SPRITE_FRAMES = 16384,
    MAX_LEVEL_SIDE = 32000,
    MAX_LEVEL_CELLS = 64000000,
    MAX_NESTING = 64,
    MAX_SOUND_SECONDS = 7200,
};

#endif
