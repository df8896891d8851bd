/* Light in 256 colours. Each channel of a light level is rounded to one of 16 steps, and each of
 * those 4,096 shades has a table: the slot that is nearest to each slot under that light. A cell
 * takes the two shades round its level in a chequered pattern, which doubles the steps.
 *
 * A scene uses few shades, so tables are made when they are first needed, with the help of a coarse
 * cube that remembers the slots that were found. */
#include "base/bytes.h"
#include "gfx/light_map.h"
#include "gfx/palette.h"

enum { STEP = 17, SHADES = 16 * 16 * 16, MOST_TABLES = 640, CUBE_SIDE = 32, CELL = 4 };

typedef struct ph_shades {
    const uint8_t *by_shade[SHADES];                 /**< NULL until its table is made. */
    uint8_t cube[CUBE_SIDE * CUBE_SIDE * CUBE_SIDE]; /**< 0 until the slot is found. */
    int32_t table_count;
    uint8_t tables[MOST_TABLES][PH_SLOTS];
} ph_shades;

#define STEP_BITS (15 * PH_EACH_CHANNEL)

/* The step of each channel in its bits 4 to 7, and the way to the next step in those below. */
PH_INLINE uint32_t in_steps(ph_light_level level) {
    return level - (level >> 4 & STEP_BITS);
}

PH_INLINE uint32_t shade_of(uint32_t steps) {
    return (steps >> 4 & 0xf) | (steps >> 10 & 0xf0) | (steps >> 16 & 0xf00);
}

ph_light_level ph_shade_nearest(ph_light_level level) {
    return ((in_steps(level) + 8 * PH_EACH_CHANNEL) >> 4 & STEP_BITS) * STEP;
}

/* Half of the cube's side is for the darkest quarter, where most lit colours are. */
static uint32_t cube_place(uint32_t channel) {
    return channel < 64 ? channel / 4 : 16 + (channel - 64) / 12;
}

static uint32_t cube_channel(uint32_t place) {
    return place < 16 ? place * 4 + 1 : 64 + (place - 16) * 12 + 6;
}

static uint8_t slot_under(ph_shades *shades, uint32_t rgb, uint32_t shade) {
    uint32_t red = cube_place((rgb >> 16) * (shade >> 8) / 15);
    uint32_t green = cube_place((rgb >> 8 & 0xff) * (shade >> 4 & 15) / 15);
    uint32_t blue = cube_place((rgb & 0xff) * (shade & 15) / 15);
    uint8_t *slot = &shades->cube[(red * CUBE_SIDE + green) * CUBE_SIDE + blue];
    if (!*slot)
        *slot = ph_color_slot(
            PH_RGB(cube_channel(red) << 16 | cube_channel(green) << 8 | cube_channel(blue)));
    return *slot;
}

static void make_table(ph_shades *shades, uint32_t shade) {
    if (shades->by_shade[shade]) return;
    uint8_t *table = shades->tables[shades->table_count++];
    for (uint32_t slot = 0; slot < PH_SLOTS; slot++)
        table[slot] = slot == 0 || slot >= ph_colors.palette.count || shade == SHADES - 1
                          ? (uint8_t)slot
                          : slot_under(shades, ph_colors.palette.colors[slot], shade);
    shades->by_shade[shade] = table;
}

static void forget_tables(ph_shades *shades) {
    ph_fill(shades->by_shade, 0, sizeof shades->by_shade);
    shades->table_count = 0;
}

__attribute__((noinline, cold)) static void make_tables(ph_shades *shades, uint32_t darker,
                                                        uint32_t brighter) {
    if (shades->table_count > MOST_TABLES - 2) forget_tables(shades);
    make_table(shades, darker);
    make_table(shades, brighter);
}

typedef struct table_pair {
    const uint8_t *even, *odd;
} table_pair;

PH_INLINE table_pair tables_for(ph_shades *shades, ph_light_level level) {
    uint32_t darker = shade_of(in_steps(level) + 4 * PH_EACH_CHANNEL);
    uint32_t brighter = shade_of(in_steps(level) + 12 * PH_EACH_CHANNEL);
    if (!shades->by_shade[darker] || !shades->by_shade[brighter])
        make_tables(shades, darker, brighter);
    return (table_pair){shades->by_shade[darker], shades->by_shade[brighter]};
}

/* Shades a rectangle of pixels with one pair of tables. `odd` is for its top left pixel. */
__attribute__((noinline)) static void shade_any(ph_target to, table_pair tables, bool odd) {
    for (; to.height > 0; to.height--, to.pixels += to.pitch, odd = !odd) {
        const uint8_t *first = odd ? tables.odd : tables.even;
        const uint8_t *second = odd ? tables.even : tables.odd;
        uint8_t *pixel = to.pixels, *last = pixel + to.width - 1;
        for (; pixel < last; pixel += 2) {
            pixel[0] = first[pixel[0]];
            pixel[1] = second[pixel[1]];
        }
        if (pixel == last) *pixel = first[*pixel];
    }
}

/* Shades a row of whole cells, which is nearly all the work. */
__attribute__((noinline)) static void shade_cells(ph_shades *shades, uint8_t *pixels,
                                                  const ph_light_level *levels, int32_t count) {
    ptrdiff_t pitch = ph_screen.pitch;
    for (const ph_light_level *end = levels + count; levels < end;) {
        ph_light_level level = *levels;
        table_pair tables = tables_for(shades, level);
        do {
            uint8_t *row = pixels;
            PH_UNROLL for (int y = 0; y < CELL; y++, row += pitch) {
                PH_UNROLL for (int x = 0; x < CELL; x++) row[x] =
                    ((x + y) % 2 ? tables.odd : tables.even)[row[x]];
            }
            pixels += CELL;
        } while (++levels < end && *levels == level);
    }
}

/* Shades the part of one cell that is inside the clip. */
static void shade_part(const ph_light_map *map, ph_rect cell, ph_light_level level) {
    ph_area part = ph_area_cut(ph_screen.clip, cell);
    shade_any(ph_screen_target(part), tables_for(map->shades, level),
              (part.left - cell.x + part.top - cell.y) % 2 != 0);
}

static void follow_palette(ph_light_map *map) {
    if (!map->shades) map->shades = ph_reserve(sizeof *map->shades, "its lights");
    if (ph_colors.cache.shaded_for == map->shades) return;
    ph_colors.cache.shaded_for = map->shades;
    forget_tables(map->shades);
    ph_fill(map->shades->cube, 0, sizeof map->shades->cube);
}

void ph_shade_screen(ph_light_map *map) {
    follow_palette(map);
    ph_area clip = ph_screen.clip;
    int32_t columns = map->cells.right - map->cells.left;
    int32_t left = map->cells.left * CELL + map->origin.x;
    int32_t first_whole = left < clip.left, end_whole = (clip.right - left) / CELL;
    const ph_light_level *levels = map->levels.items;
    for (int32_t y = map->cells.top * CELL + map->origin.y; y < clip.bottom; y += CELL) {
        bool is_whole = y >= clip.top && y + CELL <= clip.bottom && first_whole < end_whole;
        for (int32_t column = 0; column < columns;) {
            int32_t x = left + column * CELL;
            if (is_whole && column == first_whole) {
                shade_cells(map->shades, ph_screen_at(x, y), levels + column, end_whole - column);
                column = end_whole;
            } else {
                shade_part(map, (ph_rect){x, y, CELL, CELL}, levels[column++]);
            }
        }
        levels += columns;
    }
}
