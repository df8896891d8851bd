#include "base/memory.h"

#include "base/bytes.h"
#include "platform/platform.h"

static size_t reserved;

static size_t padding_at(const void *address) {
    return ph_align((uintptr_t)address, PH_ARENA_ALIGNMENT) - (uintptr_t)address;
}

void *ph_reserve(size_t size, const char *purpose) {
    size_t padded = size + PH_ARENA_ALIGNMENT;
    uint8_t *memory = padded > size ? ph_platform_allocate(padded) : NULL;
    if (!memory)
        ph_fail("there is not enough memory: the game has %u KB, and needs %u KB more for %s",
                (unsigned)(reserved / 1024), (unsigned)(size / 1024 + 1), purpose);
    reserved += padded;
    return memory + padding_at(memory);
}

ph_arena ph_reserve_arena(size_t size, const char *purpose) {
    return ph_arena_over(ph_reserve(size, purpose), size);
}

size_t ph_reserved(void) {
    return reserved;
}

ph_arena ph_arena_over(void *memory, size_t size) {
    return (ph_arena){.memory = memory, .size = size};
}

void *ph_arena_take(ph_arena *arena, size_t size) {
    size_t start = arena->used + padding_at(arena->memory + arena->used);
    if (start > arena->size || size > arena->size - start) return NULL;
    arena->used = start + size;
    ph_fill(arena->memory + start, 0, size);
    return arena->memory + start;
}

void ph_arena_reset(ph_arena *arena) {
    arena->used = 0;
}
