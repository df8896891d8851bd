/* Palettes and blend tables.
 *
 * The game's palette has the id PALETTE. One with a level's id takes its place in that level, and
 * keeps the slots that resident sprites use. A palette's blend tables have the same id as it has.
 */
#ifndef PH_PACK_PALETTE_FORMAT_H
#define PH_PACK_PALETTE_FORMAT_H

#include <phosphor/color.h>

#define PH_PALETTE_NAME "PALETTE"

/** The parts of a PH_CHUNK_PALETTE, and of its PH_CHUNK_BLEND and PH_CHUNK_CUBE. */
enum { PH_PALETTE_PART = 1, PH_BLEND_PART = 2, PH_CUBE_PART = 3 };

enum {
    PH_SLOTS = 256,
    PH_FIRST_ENGINE_SLOT = 1, /**< Slot 0 is transparent. */
    PH_FIRST_ART_SLOT = 16,
    PH_OPAQUE = 255, /**< Opacities run from 0 to this. */
    PH_BLEND_MODES = PH_BLEND_SCREEN + 1,
    PH_BLEND_TABLE_SIZE = PH_SLOTS * PH_SLOTS,
    PH_MAX_GAME_BLENDS = 7, /**< Normal ones for each palette, so that a game fits in 4 MB. */
};

/** Slots 1 to 15. */
#define PH_ENGINE_COLORS                                                                           \
    {                                                                                              \
        PH_BLACK, PH_DARK_GRAY, PH_GRAY, PH_LIGHT_GRAY, PH_WHITE, PH_RED, PH_ORANGE, PH_YELLOW,    \
            PH_GREEN, PH_DARK_GREEN, PH_CYAN, PH_BLUE, PH_NAVY, PH_MAGENTA, PH_BROWN               \
    }

typedef struct ph_palette {
    uint32_t count;            /**< Slots in use, from PH_FIRST_ART_SLOT to PH_SLOTS. */
    uint32_t colors[PH_SLOTS]; /**< 0x00RRGGBB */
} ph_palette;

/** A PH_CHUNK_BLEND is any number of these, in order of mode and then opacity. Everything is
 *  drawn at the nearest of its mode's opacities, 0 and PH_OPAQUE. A mode other than the normal one
 *  has a table for PH_OPAQUE, or else has none and is drawn as normal. */
typedef struct ph_blend_table {
    uint16_t opacity; /**< from 1; below PH_OPAQUE in the normal mode */
    uint16_t mode;    /**< a ph_blend */
    /** [source * 256 + destination]. Over slot 0, where nothing is, the source stays as it is. */
    uint8_t slots[PH_BLEND_TABLE_SIZE];
} ph_blend_table;

/** A PH_CHUNK_CUBE has the nearest slot for each of a grid of colours, by red, green and then blue.
 *  Shade tables are made from it, so a palette has one if the game has light. Half of each side is
 *  for the darkest quarter, where most lit colours are. */
enum { PH_CUBE_SIDE = 32, PH_CUBE_SIZE = PH_CUBE_SIDE * PH_CUBE_SIDE * PH_CUBE_SIDE };

/** The place along a side of the cube for a channel from 0 to 255. */
static inline uint32_t ph_cube_place(uint32_t channel) {
    return channel < 64 ? channel / 4 : 16 + (channel - 64) / 12;
}

/** The 0xRRGGBB that an entry of the cube stands for. */
static inline uint32_t ph_cube_color(uint32_t entry) {
    uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8, entry /= PH_CUBE_SIDE) {
        uint32_t place = entry % PH_CUBE_SIDE;
        rgb |= (place < 16 ? place * 4 + 1 : 64 + (place - 16) * 12 + 6) << shift;
    }
    return rgb;
}

#endif
