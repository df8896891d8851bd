/* The level's table of tiles: one for each way that a tile of a tileset is shown. */
#include "base/hash.h"
#include "compiler.h"

bool tile_add(compiler *build, ph_level_tile tile, uint16_t frame, uint16_t *number) {
    if (build->table.tiles->len == PH_MAX_LEVEL_TILES)
        return level_mistake(build->error, build->model->source,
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
        tile->spill,
        (ph_spill){reach(-frame->x), reach(-frame->y),
                   reach(frame->x + frame->picture->width - build->header.tile_width),
                   reach(frame->y + frame->picture->height - build->header.tile_height)});
}

/** Adds the tile's animation, if it has one, and gives the frame that it starts on. */
static bool add_frames(compiler *build, const level_tile *tile, placement place,
                       ph_level_tile *stored, uint16_t *first) {
    if (!place.tint.a || !tile->frames) {
        if (!art_tile_frame(build, tile, place, first)) return false;
        note_frame(build, stored, *first);
        return true;
    }
    ph_level_animation animation = {build->table.tiles->len, {build->table.steps->len, 0}};
    int64_t end = 0;
    ARRAY_EACH (const level_tile_frame, next, tile->frames) {
        uint16_t frame = 0;
        if (!compiler_count_cells(build, tile->tileset->source, 4) ||
            !art_tile_frame(build, level_tile_in(tile->tileset, next->id), place, &frame))
            return false;
        note_frame(build, stored, frame);
        if (!animation.steps.count++) *first = frame;
        /* The animation stops for good on a frame with no duration. */
        end = next->milliseconds > 0 ? MIN(end + next->milliseconds, UINT32_MAX) : UINT32_MAX;
        ph_level_step step = {frame, (uint32_t)end};
        g_array_append_val(build->table.steps, step);
    }
    g_array_append_val(build->table.animations, animation);
    return true;
}

static ph_span properties_of(compiler *build, const level_tile *tile) {
    if (!tile->properties) return (ph_span){0, 0};
    uint32_t count = tile->properties->len;
    uint32_t *end = compiler_memo(build, 'p', &(uintptr_t){(uintptr_t)tile}, sizeof(uintptr_t));
    if (!*end) *end = compiler_properties(build, tile->properties).first + count;
    return (ph_span){*end - count, count};
}

static uint32_t identity_of(const level_tile *tile, placement place) {
    if (tile->identity) return ph_hash_bytes(tile->identity, &place, sizeof place);
    const level_image *image = tile->image ? tile->image : tile->tileset->sheet;
    g_autofree char *picture = g_path_get_basename(image && !image->bytes ? image->path : "");
    return ph_hash_bytes(ph_hash_word(ph_id_of(picture), tile->id), &place, sizeof place);
}

bool tile_for_placement(compiler *build, const level_tile *tile, placement place, uint32_t style,
                        uint16_t *number) {
    struct {
        uint64_t tile, style;
        placement place;
    } key = {(uintptr_t)tile, style, place};
    uint32_t *known = compiler_memo(build, 'v', &key, sizeof key);
    *number = (uint16_t)*known;
    if (*known) return true;
    key.style = 0;
    key.place.tint = (rgba){0};
    uint32_t *source = compiler_memo(build, 'o', &key, sizeof key);
    if (!*source) *source = build->table.tiles->len;
    ph_level_tile stored = {.class_name = compiler_name(tile->class_name),
                            .source = *source,
                            .identity = identity_of(tile, key.place),
                            .style = style,
                            .properties = properties_of(build, tile)};
    uint16_t frame = PH_NO_FRAME;
    if (!add_frames(build, tile, place, &stored, &frame) || !tile_add(build, stored, frame, number))
        return false;
    *known = *number;
    return true;
}

bool tile_for_cell(compiler *build, const level_tile *tile, uint32_t flips, layer_style style,
                   uint16_t *number) {
    if (level_tile_size(tile, build->error).x == 0) return false;
    placement place = cell_placement(build->model, tile, flips);
    place.tint = style.tint;
    guint count = build->table.tiles->len;
    return tile_for_placement(build, tile, place, style_number(build, style), number) &&
           (*number < count || solids_of_tile(build, tile, flips, style.solid, *number));
}

static bool add_if_first_of_class(compiler *build, const level_tile *tile) {
    ph_id name = compiler_name(tile->class_name);
    if (!name || (*compiler_memo(build, 'n', &name, sizeof name))++) return true;
    ARRAY_EACH (const layer_style, style, build->styles) {
        uint16_t number = 0;
        if (!tile_for_cell(build, tile, 0, *style, &number)) return false;
        TABLE_ROW(build, ph_level_tile, tiles, number)->leads_class = true;
    }
    return true;
}

bool tiles_add_named(compiler *build) {
    for (guint i = 0; i < build->model->tilesets->len; i++) {
        const level_tileset *tileset = build->model->tilesets->pdata[i];
        for (guint n = 0; n < tileset->described->len; n++)
            if (!add_if_first_of_class(build, tileset->described->pdata[n])) return false;
    }
    return true;
}
