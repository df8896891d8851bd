/* The palette in use, and what is worked out from it. */
#ifndef PH_GFX_PALETTE_H
#define PH_GFX_PALETTE_H

#include "pack/pack.h"
#include "pack/palette_format.h"

#include <phosphor/sprite.h>

enum { PH_CACHED_SLOTS = 512, PH_CACHED_MAPS = 16 };

/** Results that are worked out from the palette when first needed. A new palette clears them. */
typedef struct ph_color_cache {
    uint32_t slots[PH_CACHED_SLOTS]; /**< a colour << 8 | its slot */
    uint32_t map_keys[PH_CACHED_MAPS], next_map;
    uint8_t maps[PH_CACHED_MAPS][PH_SLOTS], flash_map[PH_SLOTS];
    const void *shaded_for; /**< The shade tables that have been made for this palette. */
    /** The slots in order of their green, and for each green the first place that has no less. */
    uint8_t by_green[PH_SLOTS], green_starts[256];
    bool has_faded;
    ph_color fade;
    ph_fix amount;
    uint32_t faded[PH_SLOTS];
} ph_color_cache;

typedef struct ph_color_tables {
    ph_palette palette;
    /** The table that each mode and opacity is drawn through; NULL for those drawn as opaque. In
     *  each, what is under slot 0 stays as it is. */
    const uint8_t *blends[PH_BLEND_MODES][PH_OPAQUE + 1];
    uint8_t drawn_as[PH_BLEND_MODES][PH_OPAQUE + 1]; /**< The opacity that each is rounded to. */
    const ph_pack *pack;
    const ph_chunk *chunk;  /**< The palette's, or NULL if it is not from the pack. */
    ph_blend_table *tables; /**< Memory for the largest set of tables in the pack. */
    ph_color_cache cache;
} ph_color_tables;

extern ph_color_tables ph_colors;

/** A palette of the transparent slot and the engine's colours. */
void ph_palette_init(ph_palette *palette);

/** Reserves memory for the largest set of blend tables in `pack`, which may be NULL. */
void ph_palette_start(const ph_pack *pack);

/** Changes to a level's palette, or if it has none to the game's. */
bool ph_palette_load(ph_level_id level);

/** The colours of all slots, moved `amount` of the way to `fade`. */
const uint32_t *ph_palette_faded(ph_color fade, ph_fix amount);

/** The slot, never 0, that `color` is drawn as. */
uint8_t ph_color_slot(ph_color color);

static inline uint8_t ph_color_opacity(ph_color color) {
    return (uint8_t)(color >> 24);
}

/** Whether it has an opacity, is none, or is one that has faded away. */
static inline bool ph_color_valid(ph_color color) {
    return ph_color_opacity(color) != 0 || color <= 1;
}

/** ph_color_mix, for a `part` from 0 to PH_ONE. In a loop, the work on `to` is done only once. */
static inline ph_color ph_color_blend(ph_color from, ph_color to, uint32_t part) {
    ph_color mixed = 0;
#pragma GCC unroll 4
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t share = (to >> shift & 0xff) * part + PH_ONE / 2;
        mixed |= ((from >> shift & 0xff) * (PH_ONE - part) + share) / PH_ONE << shift;
    }
    return mixed;
}

/** What is left of an opacity at `transparency`. */
static inline uint8_t ph_opacity_thinned(uint8_t opacity, ph_fix transparency) {
    return (uint8_t)((opacity * (PH_ONE - ph_clamp(transparency, 0, PH_ONE)) + PH_ONE / 2) /
                     PH_ONE);
}

/** The slot for each slot under a style's flash, remap and tint, or NULL if it has none. It lasts
 *  until the next call. */
const uint8_t *ph_palette_map(const ph_sprite_style *style);

enum { PH_RED_WEIGHT = 3, PH_GREEN_WEIGHT = 4, PH_BLUE_WEIGHT = 2 };

/** How unlike two colours 0x00RRGGBB look. It is less than 2^20. */
static inline uint32_t ph_color_distance(uint32_t a, uint32_t b) {
    int32_t red = (int32_t)(a >> 16 & 0xff) - (int32_t)(b >> 16 & 0xff);
    int32_t green = (int32_t)(a >> 8 & 0xff) - (int32_t)(b >> 8 & 0xff);
    int32_t blue = (int32_t)(a & 0xff) - (int32_t)(b & 0xff);
    return (uint32_t)(PH_RED_WEIGHT * red * red + PH_GREEN_WEIGHT * green * green +
                      PH_BLUE_WEIGHT * blue * blue);
}

/** Of `below` and `above`, the nearer to `opacity`, which lies between them. */
static inline int ph_opacity_nearer(int opacity, int below, int above) {
    return opacity - below < above - opacity ? below : above;
}

#endif
