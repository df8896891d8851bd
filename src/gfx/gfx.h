/* What the runtime, the world and the platforms use of drawing, beyond the public headers. */
#ifndef PH_GFX_GFX_H
#define PH_GFX_GFX_H

#include "pack/pack.h"
#include "pack/palette_format.h"
#include "pack/sprite_format.h"

#include <phosphor/sprite.h>
#include <phosphor/text.h>

/** Reserves the screen, and loads the palette, fonts and resident sprites of `pack`, which must
 *  stay open. Its settings choose full colour or 256. With NULL the screen has 256 slots, and only
 *  the engine's colours and font. It keeps nothing from an earlier start, whose memory is left for
 *  ph_release_all. False, with an error logged, if the pack is damaged. */
bool ph_gfx_start(const ph_pack *pack, int width, int height);

/** The same in full colour, with no pack. */
void ph_gfx_start_blank(int width, int height);

/** The most bytes of an arena that ph_gfx_load_level takes for any level of the pack. */
size_t ph_gfx_level_memory(void);

/** Forgets the last level's sprites, whose arena may already have been reset, and loads this
 *  level's sprites and palette. Level 0, which needs no arena, goes back to the game's palette. */
bool ph_gfx_load_level(ph_level_id level, ph_arena *arena);

/** The sprites that ph_gfx_load_level has loaded. */
typedef struct ph_level_sprites {
    ph_level_id level;
    const ph_chunk *chunks;
    struct ph_sprite *sprites;
    uint32_t count;
} ph_level_sprites;

/** Goes back to a level whose sprites are still in their arena. */
bool ph_gfx_resume_level(ph_level_sprites sprites);

/** Puts the origin, the clip rectangle and the blend mode back, for the start of a frame. */
void ph_gfx_reset_view(void);

/** The screen, to be shown `amount` (0 to PH_ONE) of the way to the colour `fade`. Any palette
 *  lasts until the next call. A new screen is clear, which shows as black. */
ph_platform_frame ph_gfx_frame(ph_color fade, ph_fix amount);

/** Writes a frame as pixels whose low 24 bits are 0xRRGGBB, with `pitch` bytes from row to row. */
void ph_gfx_expand(const ph_platform_frame *frame, void *to, int pitch);

/** One pixel of a frame as it is shown, as 0xRRGGBB. */
uint32_t ph_frame_pixel(const ph_platform_frame *frame, int x, int y);

/** A loaded sprite. All that it points to has been checked. */
typedef struct ph_sprite {
    ph_sprite_id id;
    uint32_t frame_count;
    const ph_sprite_header *header;
    const ph_frame *frames;
    const ph_alpha_layer *layers;
    const ph_clip *clips;
    const ph_clip_step *steps;
    const ph_shape *shapes;
    const ph_color *colors;
    const uint8_t *pixels;
    /** Not 0 if it shows a surface. Its one layer is then rows of `pixels`, this many bytes apart.
     */
    int32_t surface_pitch;
    /* The blitter may add these. */
    struct ph_blit *blits; /**< for each frame */
    union {
        const uint8_t **unpacked;           /**< For each layer, its padded rows or NULL. */
        const struct ph_rgba_image *images; /**< In full colour, one for each layer. */
    };
    bool mirrored; /**< Whether the rows, and the blits, are followed by mirror images. */
} ph_sprite;

/** A resident sprite in the hash table, with copies of all that the quickest drawing needs. */
typedef struct ph_sprite_entry {
    ph_sprite_id id;
    uint32_t blit_count; /**< Not counting mirror images. */
    const struct ph_blit *blits;
    const ph_sprite *sprite; /**< NULL in an empty entry. */
} ph_sprite_entry;

/** The sprites that are loaded. */
typedef struct ph_sprite_store {
    ph_sprite_entry *table; /**< A hash table by id, which always has an empty entry. */
    uint32_t mask;
    const ph_sprite *resident; /**< The table may have a level's copy in place of one of these. */
    uint32_t resident_count;
    const ph_pack *pack;
    size_t level_memory;
    /* The level's chunks, which are next to each other in the directory, and a sprite for each. */
    ph_level_id level;
    const ph_chunk *level_chunks;
    ph_sprite *level_art;
    uint32_t level_chunk_count;
} ph_sprite_store;

extern ph_sprite_store ph_sprites;

/** Points `sprite` into a chunk's bytes. False if they make no sense. */
bool ph_sprite_parse(ph_sprite *sprite, const void *bytes, uint32_t size);

/** The loaded level's sprite with this part, or NULL. It lasts until the next ph_gfx_load_level. */
const ph_sprite *ph_gfx_level_art(uint32_t part);

/** The entry for an id, or else the empty one where it would go. */
static inline ph_sprite_entry *ph_sprite_entry_of(ph_sprite_id id) {
    ph_sprite_entry *entry = &ph_sprites.table[id & ph_sprites.mask];
    for (uint32_t place = id; __builtin_expect(entry->id != id, false) && entry->sprite;)
        entry = &ph_sprites.table[++place & ph_sprites.mask];
    return entry;
}

/** The resident sprite, or NULL if the pack has none with this id. */
static inline const ph_sprite *ph_sprite_find(ph_sprite_id id) {
    return ph_sprite_entry_of(id)->sprite;
}

/** The clip called `id`, or NULL; every sprite has clip 0. Its steps start at
 *  `sprite->steps[clip->first_step]`. */
static inline const ph_clip *ph_sprite_clip(const ph_sprite *sprite, ph_anim_id id) {
    const ph_clip *clip = sprite->clips;
    for (uint32_t count = sprite->header->clip_count; count > 1; count -= count / 2)
        if (clip[count / 2].id <= id) clip += count / 2;
    return clip->id == id ? clip : NULL;
}

/** The spelling of a sprite's id, for messages. */
const char *ph_sprite_name(ph_sprite_id id);

#endif
