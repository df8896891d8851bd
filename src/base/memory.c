#include "base/memory.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "platform/platform.h"

enum { SMALLEST_CAPACITY = 16 };

/* This comes just before each piece that ph_reserve gives. */
typedef struct header {
    struct header *older, *newer;
    void *block; /* as the platform gave it */
    size_t size;
} header;

static struct {
    header *newest;
    size_t reserved, peak;
} heap;

static size_t padding_at(const void *address) {
    return ph_align((uintptr_t)address, PH_ARENA_ALIGNMENT) - (uintptr_t)address;
}

static _Noreturn void run_out(uint64_t size, const char *purpose) {
    ph_fail("there is not enough memory: the game has %u KB, and needs %llu KB more for %s",
            (unsigned)(heap.reserved / 1024), (unsigned long long)size / 1024 + 1, purpose);
}

void *ph_reserve(size_t size, const char *purpose) {
    size_t padded = size + 2 * PH_ARENA_ALIGNMENT;
    uint8_t *block = padded > size ? ph_platform_allocate(padded) : NULL;
    if (!block) run_out(size, purpose);
    _Static_assert(sizeof(header) <= PH_ARENA_ALIGNMENT, "the header fits before the piece");
    void *piece = block + padding_at(block) + PH_ARENA_ALIGNMENT;
    header *added = (header *)piece - 1;
    *added = (header){.older = heap.newest, .block = block, .size = padded};
    if (heap.newest) heap.newest->newer = added;
    heap.newest = added;
    heap.reserved += padded;
    if (heap.reserved > heap.peak) heap.peak = heap.reserved;
    return piece;
}

ph_arena ph_reserve_arena(size_t size, const char *purpose) {
    return ph_arena_over(ph_reserve(size, purpose), size);
}

void ph_release(void *memory) {
    if (!memory) return;
    header *gone = (header *)memory - 1;
    if (gone->older) gone->older->newer = gone->newer;
    *(gone->newer ? &gone->newer->older : &heap.newest) = gone->older;
    heap.reserved -= gone->size;
    ph_platform_free(gone->block);
}

void ph_release_all(void) {
    ph_aliases_use(NULL, 0);
    while (heap.newest) ph_release(heap.newest + 1);
}

size_t ph_reserved(void) {
    return heap.reserved;
}

size_t ph_reserved_peak(void) {
    return heap.peak;
}

void ph_array_grow(ph_array *array, size_t count, size_t item_size, const char *purpose) {
    uint64_t capacity = (uint64_t)array->capacity * 3 / 2;
    if (capacity < count || capacity > INT32_MAX) capacity = count;
    if (capacity < SMALLEST_CAPACITY) capacity = SMALLEST_CAPACITY;
    uint64_t size = capacity * item_size;
    if (capacity > INT32_MAX || size != (size_t)size) run_out(size, purpose);
    void *items = ph_reserve((size_t)size, purpose);
    if (array->items) ph_copy(items, array->items, (size_t)array->count * item_size);
    ph_release(array->items);
    array->items = items;
    array->capacity = (int32_t)capacity;
}

void ph_array_release(ph_array *array) {
    ph_release(array->items);
    *array = (ph_array){0};
}

void ph_bytes_add(ph_bytes *bytes, const void *from, size_t size) {
    if (size) ph_copy(PH_ARRAY_EXTEND(bytes, size, "its saves or its state"), from, size);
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
