/* The level's table of tiles: one for each way that a tile of Tiled's is shown. */
#include "compiler.h"

bool tile_add(compiler *build, ph_level_tile tile, uint16_t frame, uint16_t *number) {
    if (build->table.tiles->len == PH_MAX_LEVEL_TILES)
        return tiled_mistake(build->error, build->map,
                             "the level is past the limit of %d different tiles, counting each "
                             "flip and tint; split it",
                             PH_MAX_LEVEL_TILES - 1);
    *number = (uint16_t)TABLE_ADD(build, tiles, tile);
    g_array_append_val(build->table.frames, frame);
    return true;
}

static uint16_t reach(int pixels) {
    return (uint16_t)CLAMP(pixels, 0, UINT16_MAX);
}

static void note_frame(const compiler *build, ph_level_tile *tile, uint16_t index) {
    if (index == PH_NO_FRAME) return;
    const level_frame *frame = &g_array_index(build->tile_frames, level_frame, index);
    tile->spill = ph_spill_of_both(
        tile->spill, (ph_spill){reach(-frame->x), reach(-frame->y),
                                reach(frame->x + frame->width - build->header.tile_width),
                                reach(frame->y + frame->height - build->header.tile_height)});
}

/** Adds the tile's animation, if it has one, and gives the frame that it starts on. */
static bool add_frames(compiler *build, tiled_tile tile, placement place, ph_level_tile *stored,
                       uint16_t *first) {
    const tiled_node *steps = tiled_child(tile.node, "animation");
    if (!place.tint.a || !tiled_child(steps, "frame")) {
        if (!art_tile_frame(build, tile, place, first)) return false;
        note_frame(build, stored, *first);
        return true;
    }
    ph_level_animation animation = {build->table.tiles->len, {build->table.steps->len, 0}};
    int64_t end = 0;
    TILED_EACH(node, steps) {
        if (!tiled_is(node, "frame")) continue;
        uint32_t id = (uint32_t)tiled_int(node, "tileid", 0);
        int duration = tiled_int(node, "duration", 0);
        uint16_t frame = 0;
        if (!compiler_spend_cells(build, node, 4) ||
            !art_tile_frame(build, tiled_tile_in(build->library, tile.tileset, id), place, &frame))
            return false;
        note_frame(build, stored, frame);
        if (!animation.steps.count++) *first = frame;
        /* Tiled stops for good on a frame with no duration. */
        end = duration > 0 ? MIN(end + duration, UINT32_MAX) : UINT32_MAX;
        ph_level_step step = {frame, (uint32_t)end};
        g_array_append_val(build->table.steps, step);
    }
    g_array_append_val(build->table.animations, animation);
    return true;
}

static ph_span properties_of(compiler *build, const tiled_node *node) {
    if (!tiled_child(node, "properties")) return (ph_span){0, 0};
    uintptr_t key = (uintptr_t)node;
    uint32_t *first = compiler_recall(build, 'p', &key, sizeof key);
    uint32_t *count = compiler_recall(build, 'P', &key, sizeof key);
    if (!*count) {
        g_autoptr(GArray) properties = properties_gather(&node, 1);
        ph_span span = properties_store(build, properties);
        *first = span.first, *count = span.count;
    }
    return (ph_span){*first, *count};
}

bool tile_for_placement(compiler *build, tiled_tile tile, placement place, uint32_t style,
                        uint16_t *number, bool *fresh) {
    struct {
        uint64_t tileset, id, style;
        placement place;
    } key = {(uintptr_t)tile.tileset, tile.id, style, place};
    uint32_t *known = compiler_recall(build, 'v', &key, sizeof key);
    *fresh = !*known;
    *number = (uint16_t)*known;
    if (*known) return true;
    key.style = 0;
    key.place.tint = (rgba){0};
    uint32_t *source = compiler_recall(build, 'o', &key, sizeof key);
    if (!*source) *source = build->table.tiles->len;
    ph_level_tile stored = {.class_name = compiler_name(tiled_class(tile.node)),
                            .source = *source,
                            .style = style,
                            .properties = properties_of(build, tile.node)};
    uint16_t frame = PH_NO_FRAME;
    if (!add_frames(build, tile, place, &stored, &frame) || !tile_add(build, stored, frame, number))
        return false;
    *known = *number;
    return true;
}

static bool tile_in_cell(compiler *build, tiled_tile tile, uint32_t flips, layer_style style,
                         uint16_t *number) {
    uint64_t key[] = {(uintptr_t)tile.tileset, tile.id, flips, style_number(build, style)};
    uint32_t *known = compiler_recall(build, 'c', key, sizeof key);
    *number = (uint16_t)*known;
    if (*known) return true;
    g_autoptr(rgba_picture) picture = tiled_tile_picture(build->library, tile, build->error);
    if (!picture) return false;
    tiled_point size = {picture->width, picture->height}, box = size;
    if (tiled_says(tile.tileset, "tilerendersize", "grid"))
        box = (tiled_point){build->header.tile_width, build->header.tile_height};
    if (flips & TILED_SWAP_XY) box = (tiled_point){box.y, box.x};
    placement place = {.top = build->header.tile_height - box.y,
                       .width = box.x,
                       .height = box.y,
                       .flips = flips,
                       .tint = style.tint};
    bool fresh = false;
    if (!tile_for_placement(build, tile, place, (uint32_t)key[3], number, &fresh)) return false;
    *known = *number;
    return !fresh || solids_of_tile(build, tile, size, place, style.solid, *number);
}

bool tile_for_cell(compiler *build, const tiled_node *user, uint32_t gid, layer_style style,
                   uint16_t *number) {
    tiled_tile tile;
    return tiled_tile_of(build->library, build->map, user, gid, &tile, build->error) &&
           tile_in_cell(build, tile, gid & (TILED_FLIP_X | TILED_FLIP_Y | TILED_SWAP_XY), style,
                        number);
}

static bool add_named_of(compiler *build, const tiled_node *tileset) {
    TILED_EACH(node, tileset) {
        if (!tiled_is(node, "tile") || !*tiled_class(node)) continue;
        uint32_t id = (uint32_t)tiled_int(node, "id", 0);
        ph_id name = ph_id_of(tiled_class(node));
        uint32_t *chosen = compiler_recall(build, 'n', &name, sizeof name);
        if (*chosen) continue;
        for (guint i = 0; i < build->styles->len; i++) {
            uint16_t number = 0;
            if (!tile_in_cell(build, tiled_tile_in(build->library, tileset, id), 0,
                              g_array_index(build->styles, layer_style, i), &number))
                return false;
            TABLE_ROW(build, ph_level_tile, tiles, number)->leads_class = true;
        }
        *chosen = 1;
    }
    return true;
}

bool tiles_add_named(compiler *build) {
    TILED_EACH(entry, build->map) {
        if (!tiled_is(entry, "tileset")) continue;
        const tiled_node *tileset = tiled_tileset(build->library, entry, build->error);
        if (!tileset || !add_named_of(build, tileset)) return false;
    }
    return true;
}
