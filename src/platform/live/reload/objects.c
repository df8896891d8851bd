#include "platform/live/reload/objects.h"

#include "base/hash.h"
#include "platform/live/keyframe.h"
#include "runtime/game.h"
#include "runtime/tick.h"
#include "world/actors.h"
#include "world/level.h"

#include <stdlib.h>
#include <string.h>

static uint32_t hash_text(uint32_t hash, uint32_t text) {
    return ph_hash_bytes(hash, ph_world.level.text + text, strlen(ph_world.level.text + text));
}

static uint32_t hash_object(const ph_level_object *object) {
    uint32_t hash = ph_hash_word(hash_text(object->flags, object->class_name), object->angle);
    hash = ph_hash_bytes(hash, &object->size, sizeof object->size);
    hash = ph_hash_bytes(hash, ph_world.level.points + object->points.first,
                         object->points.count * sizeof *ph_world.level.points);
    for (uint32_t i = 0; i < object->properties.count; i++) {
        const ph_level_property *property =
            &ph_world.level.properties[object->properties.first + i];
        hash = hash_text(hash_text(hash, property->name), property->text);
    }
    return hash;
}

static uint32_t checksum_of(ph_level_id level) {
    const ph_chunk *chunk = ph_pack_find(&ph_running.pack, level, 0);
    return chunk ? chunk->checksum : 0;
}

ph_level_notes ph_objects_note(void) {
    ph_level_notes notes = {ph_level_current(), checksum_of(ph_level_current()),
                            .count = ph_level_current() ? ph_world.level.header.count.objects : 0};
    notes.objects = ph_live_resize(NULL, notes.count * sizeof *notes.objects);
    for (uint32_t i = 0; i < notes.count; i++) {
        const ph_level_object *object = &ph_world.level.objects[i];
        notes.objects[i] = (ph_object_note){object->id, hash_object(object), object->spawned};
    }
    return notes;
}

bool ph_objects_unchanged(const ph_level_notes *before) {
    return checksum_of(before->level) == before->checksum;
}

static int compare_id(const void *id, const void *note) {
    uint32_t a = *(const uint32_t *)id, b = ((const ph_object_note *)note)->id;
    return (a > b) - (a < b);
}

static const ph_object_note *note_of(const ph_level_notes *notes, const ph_level_object *object) {
    return bsearch(&object->id, notes->objects, notes->count, sizeof *notes->objects, compare_id);
}

static bool is_as_noted(const ph_level_object *object, const ph_object_note *note) {
    return object && note && note->hash == hash_object(object);
}

/* The new actor takes the old one's handle, so that the camera and all else that names it still do.
 */
static void replace_changed(const ph_level_notes *before, const ph_kind *const *old_kinds) {
    for (uint32_t i = 0; i < ph_world.level.header.count.objects; i++) {
        ph_level_object *object = &ph_world.level.objects[i];
        const ph_object_note *note = note_of(before, object);
        object->spawned = is_as_noted(object, note) ? note->spawned : 0;
        const ph_kind *old_kind = note ? old_kinds[note - before->objects] : NULL;
        if (!old_kind || object->spawned ||
            old_kind != ph_kind_named(ph_world.level.text + object->class_name))
            continue;
        ph_actor *actor = ph_actor_of(ph_level_spawn_object(object));
        ph_actor_set_handle(actor, note->spawned);
        object->spawned = actor->handle;
    }
}

void ph_objects_follow(const ph_level_notes *before) {
    const ph_kind **old_kinds = ph_live_resize(NULL, before->count * sizeof(void *));
    for (uint32_t i = 0; i < before->count; i++) {
        const ph_object_note *note = &before->objects[i];
        ph_actor *actor = ph_actor_of(note->spawned);
        old_kinds[i] = actor ? ph_kind_of(actor) : NULL;
        if (!is_as_noted(ph_level_object_of(note->id), note)) ph_remove(actor);
    }
    ph_settle();
    replace_changed(before, old_kinds);
    free(old_kinds);
    ph_level_object *end = ph_world.level.objects + ph_world.level.header.count.objects;
    for (ph_level_object *object = ph_world.level.objects; object < end; object++)
        if (!object->spawned && !is_as_noted(object, note_of(before, object)))
            object->spawned = ph_level_spawn_object(object);
    for (const ph_level_object *object = ph_world.level.objects; object < end; object++)
        if (!is_as_noted(object, note_of(before, object))) ph_level_set_properties(object);
    ph_settle();
}
