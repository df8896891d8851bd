#include "world/snapshot.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "save/save.h"
#include "world/actors.h"
#include "world/canvases.h"
#include "world/level.h"
#include "world/lighting.h"
#include "world/records.h"
#include "world/scenes.h"

static size_t size_of(const ph_type *type) {
    return type ? type->size : 0;
}

bool ph_world_start(const ph_pack *pack) {
    ph_world = (struct ph_world){.pack = pack,
                                 .game = ph_registry.game,
                                 .run_layout = ph_layout_of(PH_TYPE(ph_run_state), false),
                                 .scene_layout = ph_layout_of(PH_TYPE(ph_scene_state), false)};
    ph_saves_attach(&ph_world.run.saved);
    ph_level_reserve(pack);
    if (!ph_kinds_start() || !ph_scenes_start()) return false;
    ph_world_clear();
    return true;
}

/* Lists keep their memory. */
static void clear(const ph_layout *layout, void *value) {
    for (int32_t i = 0; i < layout->extents.count; i++) {
        const ph_extent *extent = &layout->extents.items[i];
        void *part = (uint8_t *)value + extent->offset;
        if (extent->item.type)
            ((ph_array *)part)->count = 0;
        else
            ph_fill(part, 0, extent->size);
    }
}

/* A failure can cut a tick or a frame short, so what means nothing between them is reset too. */
void ph_world_clear_scene(void) {
    ph_level_undo_changes();
    clear(&ph_world.scene_layout, &ph_world.scene);
    ph_fill(ph_world.scene_fields, 0, ph_world.largest_scene_fields);
    ph_actors_clear();
    ph_world.navigation.moment++;
    ph_canvases_forget(false);
    ph_lighting_abandon();
    ph_world.drawing.active = false;
    ph_world.blows.depth = ph_world.blows.waiting.count = 0;
}

void ph_world_clear(void) {
    ph_world_clear_scene();
    ph_canvases_forget(true);
    clear(&ph_world.run_layout, &ph_world.run);
    ph_fill(ph_world.game_fields, 0, size_of(ph_game_fields_type()));
    ph_world.current_scene = NULL;
    ph_saves_restored();
}

void ph_world_restored(void) {
    ph_canvases_forget(true);
    ph_level_follow_state();
    ph_saves_restored();
}

/* `layout` is kept for as long as it is for the same type. */
static void add_hashed(ph_bytes *out, ph_layout *layout, const ph_type *type, const void *value) {
    if (!type) return;
    if (layout->type != type) {
        ph_layout_release(layout);
        *layout = ph_layout_of(type, true);
    }
    ph_write_data(out, layout, value);
}

void ph_world_hashed_bytes(ph_bytes *out) {
    out->count = 0;
    add_hashed(out, &ph_world.hashed.run, PH_TYPE(ph_run_state), &ph_world.run);
    add_hashed(out, &ph_world.hashed.game_fields, ph_game_fields_type(), ph_world.game_fields);
    add_hashed(out, &ph_world.hashed.scene, PH_TYPE(ph_scene_state), &ph_world.scene);
    add_hashed(out, &ph_world.hashed.scene_fields, ph_scene_fields_type(), ph_world.scene_fields);
    PH_EACH_RECORD (actor) {
        if (actor->stage_of_life == PH_ACTOR_ENDED) continue;
        const ph_kind_info *info = ph_actor_info(actor);
        ph_bytes_add(out, &info->name, sizeof info->name);
        ph_write_data(out, &info->hashed, actor);
    }
}

uint32_t ph_world_hash(void) {
    ph_world_hashed_bytes(&ph_world.scratch);
    return ph_hash_bytes(PH_HASH_START, ph_world.scratch.items, (size_t)ph_world.scratch.count);
}

/* Snapshots. One walk measures, copies out and copies in. */

typedef struct copier {
    uint8_t *to;
    const uint8_t *from;
    size_t used;
} copier;

static void copy(copier *with, void *memory, size_t size) {
    if (with->to && size) ph_copy(with->to + with->used, memory, size);
    if (with->from && size) ph_copy(memory, with->from + with->used, size);
    with->used += size;
}

static void copy_value(copier *with, const ph_layout *layout, void *value) {
    for (int32_t i = 0; i < layout->extents.count; i++) {
        const ph_extent *extent = &layout->extents.items[i];
        void *part = (uint8_t *)value + extent->offset;
        if (!extent->item.type) {
            copy(with, part, extent->size);
            continue;
        }
        ph_array *list = part;
        int32_t count = list->count;
        copy(with, &count, sizeof count);
        ph_array_reserve(list, (size_t)count, extent->item.type->size, "its state");
        list->count = count;
        copy(with, list->items, (size_t)count * extent->item.type->size);
    }
}

static size_t copy_world(copier with) {
    copy_value(&with, &ph_world.run_layout, &ph_world.run);
    copy_value(&with, &ph_world.scene_layout, &ph_world.scene);
    if (with.from) {
        ph_world.current_scene = ph_scene_named(ph_world.run.scenes.current);
        ph_actors_clear();
    }
    copy(&with, ph_world.game_fields, size_of(ph_game_fields_type()));
    copy(&with, ph_world.scene_fields, size_of(ph_scene_fields_type()));
    int32_t count = ph_world.actors.by_age.count;
    copy(&with, &count, sizeof count);
    for (int32_t i = 0; i < count; i++) {
        int32_t kind = with.from ? 0 : ph_actor_at(i)->kind_index;
        copy(&with, &kind, sizeof kind);
        ph_kind_info *info = &ph_world.kinds.items[kind];
        ph_actor *actor = with.from ? ph_record_allocate(info) : ph_actor_at(i);
        copy(&with, actor, info->record.size);
        if (with.from) ph_actor_add(actor);
    }
    return with.used;
}

size_t ph_world_snapshot_size(void) {
    return copy_world((copier){0});
}

size_t ph_world_snapshot(void *to) {
    return copy_world((copier){.to = to});
}

size_t ph_world_restore(const void *snapshot) {
    ph_world_clear_scene();
    size_t size = copy_world((copier){.from = snapshot});
    ph_world_restored();
    return size;
}
