#include "world/world.h"

#include "base/sort.h"
#include "world/view.h"

struct ph_world ph_world;
ph_comfort_options ph_comfort;

bool ph_world_has_level(ph_level_id level) {
    const ph_chunk *chunk = ph_pack_find(ph_world.pack, level, 0);
    return !level || (chunk && chunk->type == PH_CHUNK_LEVEL);
}

const uint64_t *ph_world_sort_keys(void) {
    PH_ARRAY_RESERVE(&ph_world.sort_spare, (size_t)ph_world.sort_keys.count, "sorting");
    return ph_sort(ph_world.sort_keys.items, ph_world.sort_spare.items, ph_world.sort_keys.count);
}

ph_stream *ph_play_stream(void) {
    PH_REQUIRE(!ph_world.drawing.active,
               "ph_random was used while drawing, which must not change the game; use "
               "ph_random_looks there");
    return &ph_world.run.play;
}

ph_stream *ph_looks_stream(void) {
    return ph_world.drawing.active ? &ph_world.drawing.looks : &ph_world.run.looks;
}

void ph_random_seed(uint32_t seed) {
    *ph_play_stream() = ph_stream_from(seed);
    ph_world.run.looks = ph_stream_from(ph_stream_next(&ph_world.run.play));
}

void ph_quit(void) {
    ph_require_ticking("ph_quit");
    ph_world.run.quitting = true;
}

ph_fix ph_between_ticks(void) {
    return ph_world.drawing.active ? ph_world.drawing.between : PH_ONE;
}

void *ph_scratch_(int32_t count, size_t size) {
    if (count < 0 || (uint64_t)count * size > INT32_MAX)
        ph_fail("PH_SCRATCH was asked for %d items of %d bytes; the limit is 2 GB", (int)count,
                (int)size);
    void *memory = ph_reserve((size_t)count * size, "its scratch memory");
    *PH_ARRAY_PUSH(&ph_world.game_scratch, "its scratch memory") = memory;
    return memory;
}

void ph_scratch_release(void) {
    while (ph_world.game_scratch.count > 0)
        ph_release(ph_world.game_scratch.items[--ph_world.game_scratch.count]);
}
