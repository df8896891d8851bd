#include "packer/worlds.h"

#include "base/hash.h"
#include "common/source.h"
#include "import/tiled/world.h"
#include "packer/files.h"

typedef struct gathering {
    GArray *places;
    GPtrArray *members; /* The assets of the world in hand. */
    GPtrArray *errors;  /* Why any of its levels is left out. */
    GPtrArray *trouble;
    uint32_t worlds; /* so far */
} gathering;

static void add_member(gathering *state, asset *level, int x, int y) {
    if (level->error) g_ptr_array_add(state->errors, level->error);
    if (level->kind != ASSET_LEVEL) return;
    ph_level_place place = level->place;
    place.world = state->worlds;
    place.level = ph_hash_name(level->spelling);
    place.x += x;
    place.y += y;
    g_array_append_val(state->places, place);
    g_ptr_array_add(state->members, level);
}

static void end_world(gathering *state) {
    bool used = false;
    for (guint i = 0; i < state->members->len; i++)
        used |= ((asset *)state->members->pdata[i])->used;
    for (guint i = 0; i < state->members->len; i++)
        ((asset *)state->members->pdata[i])->used = used;
    if (used) g_ptr_array_extend(state->trouble, state->errors, texts_copy, NULL);
    g_ptr_array_set_size(state->members, 0);
    g_ptr_array_set_size(state->errors, 0);
    state->worlds++;
}

/* It is read again, and not cached, as its patterns depend on what files there are. */
static void add_tiled_world(gathering *state, const char *path, const GPtrArray *assets) {
    g_autoptr(GHashTable) by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *here = path_full(".", NULL);
    for (guint i = 0; i < assets->len; i++) {
        asset *next = assets->pdata[i];
        if (g_strcmp0(next->prefix, "LEVEL") == 0)
            g_hash_table_insert(by_path, path_full(next->path, here), next);
    }
    g_autoptr(GArray) maps = tiled_world_read(path, NULL);
    for (guint i = 0; maps && i < maps->len; i++) {
        const tiled_world_map *map = &g_array_index(maps, tiled_world_map, i);
        g_autofree char *full = map->path ? path_full(map->path, here) : NULL;
        asset *level = full ? g_hash_table_lookup(by_path, full) : NULL;
        if (level) add_member(state, level, map->x, map->y);
        if (map->error) g_ptr_array_add(state->errors, map->error->message);
    }
    end_world(state);
}

GArray *worlds_gather(const GPtrArray *assets, GPtrArray *trouble) {
    g_autoptr(GPtrArray) members = g_ptr_array_new(), errors = g_ptr_array_new();
    gathering state = {g_array_new(false, false, sizeof(ph_level_place)), members, errors, trouble,
                       0};
    for (guint i = 0; i < assets->len; i++) {
        asset *level = assets->pdata[i];
        if (FILE_ENDS_IN(level->path, "world")) add_tiled_world(&state, level->path, assets);
        if (!level->place.world) continue;
        add_member(&state, level, 0, 0);
        /* The levels of one of LDtk's worlds come one after another. */
        if (i + 1 == assets->len ||
            ((asset *)assets->pdata[i + 1])->place.world != level->place.world)
            end_world(&state);
    }
    return state.places;
}
