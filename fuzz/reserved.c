/* The linker sends the engine's requests for memory here. An aligned block needs none of the slack
 * that ph_reserve adds at its end, where an overrun would hide. */
#include "fuzz.h"

#include <phosphor/arena.h>

void *fuzz_allocate(size_t size) __asm__("__wrap_ph_platform_allocate");
void *fuzz_allocate(size_t size) {
    return g_aligned_alloc0(1, size - PH_ARENA_ALIGNMENT, PH_ARENA_ALIGNMENT);
}

void fuzz_free(void *memory) __asm__("__wrap_ph_platform_free");
void fuzz_free(void *memory) {
    g_aligned_free(memory);
}
