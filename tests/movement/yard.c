#include "yard.h"

#include "physics/tiles.h"
#include "platform/hosted/hosted.h"
#include "writer/writer.h"

#include <string.h>

static char map[YARD_SIDE][YARD_SIDE];
static ph_tile_cell cells[128];

yard_filling yard_pixel(int x, int y) {
    if (x < 0 || y < 0 || x >= YARD_SIDE * TILE || y >= YARD_SIDE * TILE) return YARD_OPEN;
    char tile = map[y / TILE][x / TILE];
    int across = x % TILE, back = TILE - 1 - across, up = TILE - 1 - y % TILE;
    bool filled = false;
    switch (tile) {
    case '#': filled = true; break;
    case '/':
    case 's': filled = up <= across; break;
    case '\\':
    case 'z': filled = up <= back; break;
    case 'a': filled = 2 * up < across; break;
    case 'b': filled = 2 * up < across + TILE; break;
    case 'c': filled = 2 * up < back + TILE; break;
    case 'd': filled = 2 * up < back; break;
    case '^': filled = up <= 2 * ph_min(across, back); break;
    case 'v': filled = y % TILE <= across; break;
    case '=': filled = up < TILE / 2; break;
    case '-': filled = y % TILE < 4; break;
    case '_': filled = up == 0; break;
    case '|': filled = across == 0; break;
    default: break;
    }
    return !filled ? YARD_OPEN : strchr("-sz", tile) ? YARD_ONE_WAY : YARD_SOLID;
}

bool yard_fills(ph_bounds box) {
    for (int y = ph_floor(box.top); y < ph_ceil(box.bottom); y++)
        for (int x = ph_floor(box.left); x < ph_ceil(box.right); x++)
            if (yard_pixel(x, y) == YARD_SOLID) return true;
    return false;
}

static void draw_tile(char tile, ph_outline_form form, const ph_vec2 *points, int count) {
    static ph_tile_block blocks[16 * TILE], *next = blocks;
    ph_tile_outline outline = {form, points, count, .one_way = strchr("-sz", tile)};
    int32_t made = ph_tile_blocks_from(&outline, 1, TILE, TILE, next, TILE);
    assert_true(made <= TILE && ph_tile_blocks_valid(next, (size_t)made, TILE, TILE));
    cells[(int)tile] = (ph_tile_cell){next, (uint16_t)made};
    next += made;
}

#define DRAW(tile, form, ...)                                                                      \
    draw_tile(tile, PH_OUTLINE_##form, (ph_vec2[]){__VA_ARGS__},                                   \
              PH_COUNT(((ph_vec2[]){__VA_ARGS__})))

static void draw_tiles(void) {
    DRAW('#', POLYGON, PH_VEC(0, 0), PH_VEC(16, 0), PH_VEC(16, 16), PH_VEC(0, 16));
    DRAW('=', POLYGON, PH_VEC(-0.2, 8.3), PH_VEC(15.8, 7.9), PH_VEC(17, 18), PH_VEC(0.1, 15.7));
    DRAW('-', POLYGON, PH_VEC(0, 0), PH_VEC(0, 4), PH_VEC(16, 4), PH_VEC(16, 0));
    DRAW('/', POLYGON, PH_VEC(0, 16), PH_VEC(16, 0), PH_VEC(16, 16));
    DRAW('s', POLYGON, PH_VEC(0, 16), PH_VEC(16, 16), PH_VEC(16, 0));
    DRAW('a', POLYGON, PH_VEC(0, 16), PH_VEC(16, 8), PH_VEC(16, 16));
    DRAW('b', POLYGON, PH_VEC(0, 8), PH_VEC(16, 0), PH_VEC(16, 16), PH_VEC(0, 16));
    DRAW('^', POLYGON, PH_VEC(0, 16), PH_VEC(8, 0), PH_VEC(16, 16));
    DRAW('_', PATH, PH_VEC(0, 16), PH_VEC(16, 16));
    DRAW('|', PATH, PH_VEC(0, 0), PH_VEC(0, 16));
    DRAW('\\', POLYGON, PH_VEC(16, 16), PH_VEC(0, 0), PH_VEC(0, 16));
    DRAW('z', POLYGON, PH_VEC(16, 16), PH_VEC(0, 16), PH_VEC(0, 0));
    DRAW('c', POLYGON, PH_VEC(16, 8), PH_VEC(0, 0), PH_VEC(0, 16), PH_VEC(16, 16));
    DRAW('d', POLYGON, PH_VEC(16, 16), PH_VEC(0, 8), PH_VEC(0, 16));
    DRAW('v', POLYGON, PH_VEC(0, 0), PH_VEC(16, 16), PH_VEC(16, 0));
}

static ph_tile_cell cell_at(const ph_tiles *tiles, int32_t column, int32_t row) {
    if (column < 0 || column >= tiles->columns || row < 0 || row >= tiles->rows)
        fail_msg("cell %d, %d is outside the layer", column, row);
    return cells[(int)map[row][column]];
}

const ph_tiles *yard_solids(void) __asm__("__wrap_ph_level_solids");
const ph_tiles *yard_solids(void) {
    static const ph_tiles tiles = {0, 0, YARD_SIDE, YARD_SIDE, TILE, TILE, .cell_at = cell_at};
    return &tiles;
}

PH_SCENE(yard, .background = PH_BLACK);

void yard_start(const char *const *rows) {
    static GBytes *pack;
    if (!pack) {
        g_autoptr(pack_writer) writer = pack_writer_new();
        pack = pack_writer_bytes(writer, NULL);
        ph_hosted_set_pack(g_bytes_get_data(pack, NULL), g_bytes_get_size(pack));
        draw_tiles();
    }
    memset(map, 0, sizeof map);
    for (int row = 0; rows[row]; row++) memcpy(map[row], rows[row], strlen(rows[row]));
    ph_simulation_start(1, NULL);
}

void yard_ticks(int count) {
    while (count-- > 0) ph_simulation_tick((ph_input){0});
}

ph_bounds box_of(const ph_actor *actor) {
    ph_bounds box = ph_body_of(actor)->box;
    return (ph_bounds){box.left + actor->pos.x, box.top + actor->pos.y, box.right + actor->pos.x,
                       box.bottom + actor->pos.y};
}
