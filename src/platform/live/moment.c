#include "platform/live/moment.h"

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

static uint32_t object_count(void) {
    return ph_level_current() ? ph_level.header.count.objects : 0;
}

ph_moment *ph_moment_take(void) {
    size_t head = sizeof(ph_moment) + object_count() * sizeof(ph_handle);
    ph_bytes *state = &ph_world.scratch;
    state->count = 0;
    ph_world_write(state);
    ph_moment *moment = ph_live_resize(NULL, head + (size_t)state->count);
    *moment = (ph_moment){ph_running.ticks, (uint32_t)state->count, object_count()};
    memcpy((uint8_t *)moment + head, state->items, moment->size);
    for (uint32_t i = 0; i < moment->object_count; i++)
        moment->spawned[i] = ph_level.objects[i].spawned;
    return moment;
}

size_t ph_moment_weight(const ph_moment *moment) {
    return sizeof *moment + moment->object_count * sizeof(ph_handle) + moment->size;
}

void ph_moment_arrive(const ph_moment *moment) {
    ph_world_restored();
    ph_running.ticks = moment->tick;
    for (uint32_t i = 0; i < moment->object_count && i < object_count(); i++)
        ph_level.objects[i].spawned = moment->spawned[i];
}

void ph_moment_restore(const ph_moment *moment) {
    ph_state_error error;
    if (!ph_world_read(ph_moment_state(moment), moment->size, &error))
        ph_fail("the game cannot be rewound: %s", error.text);
    ph_moment_arrive(moment);
}
