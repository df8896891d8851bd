#include "platform/live/keyframe.h"

#include "platform/platform.h"
#include "runtime/game.h"
#include "world/level.h"
#include "world/snapshot.h"

#include <stdlib.h>
#include <string.h>

void *ph_live_resize(void *memory, size_t size) {
    memory = realloc(memory, size ? size : 1);
    if (!memory) ph_fail("there is not enough memory for rewinding; close other programs");
    return memory;
}

void *ph_live_copy(const void *bytes, size_t size) {
    void *copy = ph_live_resize(NULL, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *ph_live_read_file(const char *path, uint32_t *size) {
    ph_file *file = ph_platform_file_open(PH_PLACE_PATH, path, size);
    if (!file) return NULL;
    char *bytes = ph_live_resize(NULL, (size_t)*size + 1);
    bytes[*size] = '\0';
    bool whole = ph_platform_file_read(file, 0, bytes, *size);
    ph_platform_file_close(file);
    if (!whole) free(bytes);
    return whole ? bytes : NULL;
}

static uint32_t object_count(void) {
    return ph_level_current() ? ph_world.level.header.count.objects : 0;
}

ph_keyframe *ph_keyframe_take(void) {
    size_t head = sizeof(ph_keyframe) + object_count() * sizeof(ph_handle);
    ph_bytes *state = &ph_world.scratch;
    state->count = 0;
    ph_world_write(state);
    ph_keyframe *keyframe = ph_live_resize(NULL, head + (size_t)state->count);
    *keyframe = (ph_keyframe){ph_running.ticks, (uint32_t)state->count, object_count()};
    memcpy((uint8_t *)keyframe + head, state->items, keyframe->size);
    for (uint32_t i = 0; i < keyframe->object_count; i++)
        keyframe->spawned[i] = ph_world.level.objects[i].spawned;
    return keyframe;
}

size_t ph_keyframe_size(const ph_keyframe *keyframe) {
    return sizeof *keyframe + keyframe->object_count * sizeof(ph_handle) + keyframe->size;
}

void ph_keyframe_finish_loading(const ph_keyframe *keyframe) {
    ph_world_restored();
    ph_running.ticks = keyframe->tick;
    for (uint32_t i = 0; i < keyframe->object_count && i < object_count(); i++)
        ph_world.level.objects[i].spawned = keyframe->spawned[i];
}

void ph_keyframe_restore(const ph_keyframe *keyframe) {
    ph_state_error error;
    if (!ph_world_read(ph_keyframe_state(keyframe), keyframe->size, &error))
        ph_fail("the game cannot be rewound: %s", error.text);
    ph_keyframe_finish_loading(keyframe);
}
