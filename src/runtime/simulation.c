#include "runtime/game.h"
#include "runtime/tick.h"
#include "world/snapshot.h"

#include <phosphor/simulation.h>

static bool begin(uint32_t seed, const char *level, const char *record) {
    return (ph_running.pack.file || ph_game_load(NULL)) && ph_game_begin(seed, level, record);
}

void ph_simulation_start(uint32_t seed, const char *level) {
    if (!begin(seed, level, NULL)) ph_platform_exit(1);
}

void ph_simulation_tick(ph_input input) {
    ph_game_tick(&(ph_inputs){{input}});
}

void ph_simulation_tick_players(const ph_inputs *inputs) {
    ph_game_tick(inputs);
}

uint32_t ph_simulation_hash(void) {
    return ph_world_hash();
}

uint32_t ph_simulation_draw(void) {
    ph_platform_frame frame = ph_game_still();
    return ph_frame_hash(&frame);
}

bool ph_simulation_screenshot(const char *path) {
    return ph_game_screenshot(path);
}

bool ph_simulation_record(const char *path, uint32_t seed, const char *level,
                          const ph_input *inputs, size_t count) {
    if (!begin(seed, level, path)) return false;
    for (size_t i = 0; i < count; i++) ph_simulation_tick(inputs[i]);
    return ph_game_end();
}

size_t ph_snapshot_size(void) {
    ph_settle();
    return ph_world_snapshot_size();
}

size_t ph_snapshot_take(void *to) {
    ph_settle();
    return ph_world_snapshot(to);
}

void ph_snapshot_restore(const void *from, size_t size) {
    size_t read = ph_world_restore(from);
    PH_REQUIRE(read == size,
               "these %u bytes are not a snapshot; pass what ph_snapshot_take wrote, and its size",
               (unsigned)size);
}
