/* Light in 256 colours. Each channel of a light level is rounded to one of 16 steps, and each of
 * those 4,096 shades has a table: the slot that is nearest to each slot under that light. Each of
 * the map's cells is cut into four squares, whose levels are interpolated. A square takes the two
 * shades round its level in a chequered pattern, which doubles the steps.
 *
 * A scene uses few shades, so tables are made when they are first needed, from the palette's
 * cube of nearest slots. If the pack has no cube, its entries too are found as they are needed. */
#include "base/bytes.h"
#include "gfx/light_map.h"
#include "gfx/palette.h"

enum {
    STEPS = 16,
    SHADES = STEPS * STEPS * STEPS,
    MOST_TABLES = 640,
    RECENT_BITS = 12,
    SQUARE = 4,
};

typedef struct table_pair {
    const uint8_t *even, *odd;
} table_pair;

typedef struct ph_shades {
    /** The tables for recent levels, by a hash of their keys. No key is 0. */
    uint32_t keys[1 << RECENT_BITS];
    table_pair pairs[1 << RECENT_BITS];
    const uint8_t *by_shade[SHADES]; /**< NULL until its table is made. */
    uint8_t cube[PH_CUBE_SIZE];      /**< 0 until the slot is found. */
    uint8_t places[STEPS][256]; /**< Where along the cube a channel is, under each step of light. */
    int32_t table_count;
    uint8_t tables[MOST_TABLES][PH_SLOTS];
} ph_shades;

/* Making tables */

__attribute__((noinline)) static uint8_t find_slot(ph_shades *shades, uint32_t place) {
    return shades->cube[place] = ph_color_slot(ph_cube_color(place));
}

static const uint8_t *table_for(ph_shades *shades, uint32_t shade) {
    if (shades->by_shade[shade]) return shades->by_shade[shade];
    uint8_t *table = shades->tables[shades->table_count++];
    const uint8_t *reds = shades->places[shade / STEPS / STEPS];
    const uint8_t *greens = shades->places[shade / STEPS % STEPS];
    const uint8_t *blues = shades->places[shade % STEPS];
    for (uint32_t slot = 1, count = ph_colors.palette.count; slot < count; slot++) {
        uint32_t rgb = ph_colors.palette.colors[slot];
        uint32_t place =
            ((uint32_t)reds[rgb >> 16] * PH_CUBE_SIDE + greens[rgb >> 8 & 0xff]) * PH_CUBE_SIDE +
            blues[rgb & 0xff];
        table[slot] = shade == SHADES - 1   ? (uint8_t)slot
                      : shades->cube[place] ? shades->cube[place]
                                            : find_slot(shades, place);
    }
    return shades->by_shade[shade] = table;
}

static void forget_tables(ph_shades *shades) {
    ph_fill(shades->by_shade, 0, sizeof shades->by_shade);
    ph_fill(shades->keys, 0, sizeof shades->keys);
    shades->table_count = 0;
}

/* A step stands for the middle of the 8 levels that take it alone, but the ends are exact. */
static uint32_t light_of(uint32_t step) {
    return step == 0 ? 0 : step == STEPS - 1 ? 255 : step * 16 + 4;
}

static void load_cube(uint8_t *cube) {
    const ph_chunk *chunk =
        ph_colors.chunk ? ph_pack_find(ph_colors.pack, ph_colors.chunk->id, PH_CUBE_PART) : NULL;
    if (!chunk || chunk->size != PH_CUBE_SIZE || !ph_pack_read(ph_colors.pack, chunk, cube))
        ph_fill(cube, 0, PH_CUBE_SIZE);
}

static void follow_palette(ph_light_map *map) {
    if (!map->shades) map->shades = ph_reserve(sizeof *map->shades, "its lights");
    if (ph_colors.cache.shaded_for == map->shades) return;
    ph_colors.cache.shaded_for = map->shades;
    forget_tables(map->shades);
    load_cube(map->shades->cube);
    for (uint32_t step = 0; step < STEPS; step++)
        for (uint32_t channel = 0; channel < 256; channel++)
            map->shades->places[step][channel] =
                (uint8_t)ph_cube_place((channel * light_of(step) + 127) / 255);
}

size_t ph_shades_size(void) {
    return sizeof(ph_shades);
}

/* Finding them. A key is four times a level, with all but the top five bits of each channel set. */

static uint32_t shade_of(uint32_t key, uint32_t rounding) {
    uint32_t shade = 0;
    for (int shift = 20; shift >= 0; shift -= 10)
        shade = shade * STEPS +
                (uint32_t)ph_min((int32_t)((key >> (shift + 5) & 31) + rounding) / 2, STEPS - 1);
    return shade;
}

__attribute__((noinline)) static void remember(ph_shades *shades, uint32_t key, uint32_t place) {
    if (shades->table_count > MOST_TABLES - 2) forget_tables(shades);
    shades->keys[place] = key;
    shades->pairs[place].even = table_for(shades, shade_of(key, 0));
    shades->pairs[place].odd = table_for(shades, shade_of(key, 1));
}

/* The tables for three parts of `near` and one of `far`. */
PH_INLINE table_pair tables_between(ph_shades *shades, ph_light_level near, ph_light_level far) {
    uint32_t key = (3 * near + far) | 31 * PH_EACH_CHANNEL;
    uint32_t place = key * 0x9e3779b1U >> (32 - RECENT_BITS);
    if (__builtin_expect(shades->keys[place] != key, false)) remember(shades, key, place);
    return shades->pairs[place];
}

ph_light_level ph_shade_nearest(ph_light_level level) {
    ph_light_level steps = (level + 4 * PH_EACH_CHANNEL) >> 4 & 31 * PH_EACH_CHANNEL;
    return (steps - (steps >> 4 & PH_EACH_CHANNEL)) << 4;
}

/* Shading */

/* A row of squares lies between two rows of cells, and is three times as near to one. */
typedef struct square_row {
    const ph_light_level *near, *far;
} square_row;

PH_INLINE ph_light_level level_at(square_row row, ptrdiff_t column) {
    return (3 * row.near[column] + row.far[column]) >> 2 & 255 * PH_EACH_CHANNEL;
}

PH_INLINE void shade_square(uint8_t *pixels, ptrdiff_t pitch, table_pair tables) {
    PH_UNROLL for (int y = 0; y < SQUARE; y++, pixels += pitch) {
        PH_UNROLL for (int x = 0; x < SQUARE; x++) pixels[x] =
            ((x + y) % 2 ? tables.odd : tables.even)[pixels[x]];
    }
}

/* Shades the two squares between the middles of each two cells, which is nearly all the work. */
__attribute__((noinline)) static void shade_pairs(ph_shades *shades, uint8_t *pixels,
                                                  square_row row, int32_t count) {
    ptrdiff_t pitch = ph_screen.pitch;
    ph_light_level left = level_at(row, 0);
    for (ptrdiff_t i = 1; i <= count; i++, pixels += 2 * SQUARE) {
        ph_light_level right = level_at(row, i);
        shade_square(pixels, pitch, tables_between(shades, left, right));
        shade_square(pixels + SQUARE, pitch, tables_between(shades, right, left));
        left = right;
    }
}

/* Shades the part of one square that is inside the clip. */
static void shade_part(ph_shades *shades, ph_point corner, ph_light_level near,
                       ph_light_level far) {
    ph_area part = ph_area_cut(ph_screen.clip, (ph_rect){corner.x, corner.y, SQUARE, SQUARE});
    if (ph_area_is_empty(part)) return;
    table_pair tables = tables_between(shades, near, far);
    for (int32_t y = part.top; y < part.bottom; y++) {
        uint8_t *pixel = ph_screen_at(part.left, y);
        for (int32_t x = part.left; x < part.right; x++, pixel++)
            *pixel = ((x - corner.x + y - corner.y) & 1 ? tables.odd : tables.even)[*pixel];
    }
}

/* The guard band lets most squares at the screen's edge be shaded whole. */
static void shade_row(const ph_light_map *map, square_row row, int32_t y) {
    ph_area clip = ph_screen.clip;
    ph_area room = ph_area_is_empty(ph_screen.guard.area) ? clip : ph_screen.guard.area;
    bool is_whole = y >= room.top && y + SQUARE <= room.bottom;
    int32_t x = ph_light_cell_middle(map, map->cells.left) + map->origin.x, count = 0;
    for (; x < clip.right; x += count * 2 * SQUARE, row.near += count, row.far += count) {
        int32_t end = ph_min(clip.right + 2 * SQUARE - 1, room.right);
        count = is_whole && x >= room.left ? (end - x) / (2 * SQUARE) : 0;
        if (count) {
            shade_pairs(map->shades, ph_screen_at(x, y), row, count);
            continue;
        }
        shade_part(map->shades, (ph_point){x, y}, level_at(row, 0), level_at(row, 1));
        shade_part(map->shades, (ph_point){x + SQUARE, y}, level_at(row, 1), level_at(row, 0));
        count = 1;
    }
}

void ph_shade_screen(ph_light_map *map) {
    follow_palette(map);
    int32_t columns = map->cells.right - map->cells.left;
    int32_t row = ph_divide_down(ph_screen.clip.top - map->origin.y, SQUARE);
    for (int32_t y = row * SQUARE + map->origin.y; y < ph_screen.clip.bottom; y += SQUARE, row++) {
        const ph_light_level *near = map->levels.items + ((row >> 1) - map->cells.top) * columns;
        shade_row(map, (square_row){near, row & 1 ? near + columns : near - columns}, y);
    }
}
