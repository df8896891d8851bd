/* An allocator for targets that have no C library, over memory that the platform hands to it. */
#ifndef PH_PLATFORM_HEAP_H
#define PH_PLATFORM_HEAP_H

#include <stddef.h>

/** The most that a block takes beyond the size that was asked for. */
enum { PH_HEAP_OVERHEAD = 32 };

typedef struct ph_heap {
    struct ph_heap_block *free; /**< In order of address. */
} ph_heap;

/** Gives the heap more memory. */
void ph_heap_add(ph_heap *heap, void *memory, size_t size);

/** `size` zeroed bytes, or NULL. */
void *ph_heap_allocate(ph_heap *heap, size_t size);

/** Frees what ph_heap_allocate gave. */
void ph_heap_free(ph_heap *heap, void *memory);

#endif
