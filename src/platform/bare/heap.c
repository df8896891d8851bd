/* The free blocks form a list in order of address, so that neighbours can be joined. A request
 * takes the smallest block that fits, which keeps large ones whole. The engine allocates seldom,
 * and the list stays short. */
#include "platform/bare/heap.h"

#include "base/bytes.h"

enum { UNIT = PH_HEAP_OVERHEAD / 2 };

typedef struct ph_heap_block {
    size_t size; /* with this header, in whole units */
    struct ph_heap_block *next;
} block;

static block *block_at(void *start, ptrdiff_t offset) {
    return (block *)(void *)((uint8_t *)start + offset);
}

static void join_with_next(block *first) {
    if (block_at(first, (ptrdiff_t)first->size) != first->next) return;
    first->size += first->next->size;
    first->next = first->next->next;
}

void ph_heap_free(ph_heap *heap, void *memory) {
    block *freed = block_at(memory, -UNIT), *before = NULL, **link = &heap->free;
    for (; *link && (uintptr_t)*link < (uintptr_t)freed; link = &before->next) before = *link;
    freed->next = *link;
    *link = freed;
    if (freed->next) join_with_next(freed);
    if (before) join_with_next(before);
}

void ph_heap_add(ph_heap *heap, void *memory, size_t size) {
    size_t padding = ph_align((uintptr_t)memory, UNIT) - (uintptr_t)memory;
    if (size < padding + UNIT) return;
    block *added = block_at(memory, (ptrdiff_t)padding);
    added->size = (size - padding) / UNIT * UNIT;
    ph_heap_free(heap, block_at(added, UNIT));
}

void *ph_heap_allocate(ph_heap *heap, size_t size) {
    if (size > PTRDIFF_MAX - PH_HEAP_OVERHEAD) return NULL;
    size_t needed = ph_align(size, UNIT) + UNIT;
    block **best = NULL;
    for (block **link = &heap->free; *link; link = &(*link)->next)
        if ((*link)->size >= needed && (!best || (*link)->size < (*best)->size)) best = link;
    if (!best) return NULL;
    block *taken = *best;
    *best = taken->next;
    if (taken->size > needed) {
        *best = block_at(taken, (ptrdiff_t)needed);
        **best = (block){taken->size - needed, taken->next};
        taken->size = needed;
    }
    ph_fill(block_at(taken, UNIT), 0, size);
    return block_at(taken, UNIT);
}
