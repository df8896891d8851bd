#include "world/state.h"

#include "base/bytes.h"
#include "save/save.h"

static ph_state_block blocks[32];
static int block_count;

#define EACH_BLOCK for (const ph_state_block *block = blocks; block < blocks + block_count; block++)

void ph_state_append(const ph_state_block *block) {
    if (block_count == PH_COUNT(blocks) - 1) ph_fail("the state has too many blocks");
    blocks[block_count++] = *block;
    blocks[block_count].type = NULL;
}

const ph_state_block *ph_state_blocks(void) {
    return blocks;
}

void ph_state_forget(void) {
    block_count = 0;
}

static int32_t items_of(const ph_state_block *block) {
    return block->count ? *block->count : 1;
}

static size_t bytes_of(const ph_state_block *block) {
    return (size_t)items_of(block) * block->type->size;
}

void ph_state_clear(bool everything) {
    EACH_BLOCK {
        if (block->outlives_scene && !everything) continue;
        if (block->count)
            *block->count = 0;
        else
            ph_fill(block->memory, 0, block->type->size);
        if (block->bytes) ph_saves_restored();
    }
}

void ph_state_unhashed(ph_hasher *hasher) {
    (void)hasher;
}

void ph_state_hash_with(ph_hasher *hasher) {
    EACH_BLOCK {
        if (block->hash) {
            block->hash(hasher);
            continue;
        }
        ph_hasher_add(hasher, block->type, block->memory, (size_t)items_of(block));
        ph_hasher_add_word(hasher, (uint32_t)items_of(block));
    }
}

uint32_t ph_state_hash(void) {
    ph_hasher hasher = {.hash = PH_HASH_START};
    ph_state_hash_with(&hasher);
    return hasher.hash;
}

size_t ph_state_size(void) {
    size_t size = 0;
    EACH_BLOCK size += (block->count ? sizeof *block->count : 0) + bytes_of(block);
    return size;
}

size_t ph_state_copy_out(void *to) {
    uint8_t *at = to;
    EACH_BLOCK {
        if (block->count) {
            ph_copy(at, block->count, sizeof *block->count);
            at += sizeof *block->count;
        }
        if (bytes_of(block))
            ph_copy(at, block->bytes ? block->bytes->items : block->memory, bytes_of(block));
        at += bytes_of(block);
    }
    return (size_t)(at - (uint8_t *)to);
}

void ph_state_copy_in(const void *from) {
    const uint8_t *at = from;
    EACH_BLOCK {
        if (block->count) {
            ph_copy(block->count, at, sizeof *block->count);
            at += sizeof *block->count;
        }
        if (block->bytes) PH_ARRAY_RESERVE(block->bytes, bytes_of(block) + 1, "its saves");
        ph_copy(block->bytes ? block->bytes->items : block->memory, at, bytes_of(block));
        if (block->bytes) ph_saves_restored();
        at += bytes_of(block);
    }
}
