/* Records are cut in turn from blocks, of which there are more as needed. Each kind links its free
 * records through their first bytes. */
#include "world/records.h"

#include "base/bytes.h"

enum { FIRST_BLOCK = 16 << 10, LARGEST_BLOCK = 1 << 20 };

static ph_actor_pool *const pool = &ph_world.actors;

static void *cut_new_record(size_t size) {
    for (;; pool->block_in_use++) {
        if (pool->block_in_use == pool->blocks.count) {
            size_t usual = (size_t)ph_min(FIRST_BLOCK * (pool->blocks.count + 1), LARGEST_BLOCK);
            ph_arena added = ph_reserve_arena(size > usual ? size : usual, "its actors");
            *PH_ARRAY_PUSH(&pool->blocks, "its actors") = added;
        }
        ph_arena *block = &pool->blocks.items[pool->block_in_use];
        if (size > block->size - block->used) continue;
        block->used += size;
        return block->memory + block->used - size;
    }
}

ph_actor *ph_record_allocate(ph_kind_info *info) {
    void *record = info->free_records;
    if (record)
        ph_copy(&info->free_records, record, sizeof(void *));
    else
        record = cut_new_record(info->record.size);
    ph_fill(record, 0, info->record.size);
    return record;
}

void ph_record_free(ph_kind_info *info, ph_actor *actor) {
    ph_copy(actor, &info->free_records, sizeof(void *));
    info->free_records = actor;
}

void ph_records_free_all(void) {
    for (int i = 0; i < ph_world.kinds.count; i++) ph_world.kinds.items[i].free_records = NULL;
    for (int i = 0; i < pool->blocks.count; i++) ph_arena_reset(&pool->blocks.items[i]);
    pool->block_in_use = 0;
}
