/* Memory, errors, and the engine's start and end. */
#include "platform/bare/heap.h"
#include "platform/web/web.h"
#include "runtime/engine.h"

enum { PAGE_SIZE = 65536 };

extern uint8_t ph_heap_start[] __asm__("__heap_base");

static char error_text[PH_WEB_ERROR_SIZE];

static ph_heap heap;
static size_t heap_size;

/* Adds at least `size` bytes to the end of the heap. */
static bool grow_heap(size_t size) {
    uintptr_t start = (uintptr_t)ph_heap_start + heap_size;
    uint64_t pages = ((uint64_t)start + size + PH_HEAP_OVERHEAD) / PAGE_SIZE + 1;
    size_t present = __builtin_wasm_memory_size(0);
    if (pages > INT32_MAX / PAGE_SIZE) return false; /* The host would see addresses as negative. */
    if (pages > present && __builtin_wasm_memory_grow(0, (size_t)pages - present) == SIZE_MAX)
        return false;
    size_t added = (size_t)pages * PAGE_SIZE - start;
    ph_heap_add(&heap, ph_heap_start + heap_size, added);
    heap_size += added;
    return true;
}

void *ph_platform_allocate(size_t size) {
    void *memory = ph_heap_allocate(&heap, size);
    return memory || !grow_heap(size) ? memory : ph_heap_allocate(&heap, size);
}

void ph_platform_free(void *memory) {
    ph_heap_free(&heap, memory);
}

void *ph_web_allocate(size_t size) {
    return ph_platform_allocate(size);
}

char *ph_web_error_text(void) {
    return error_text;
}

const char *ph_platform_error(void) {
    return error_text;
}

int ph_web_start(int argc, char *const *argv) {
    return ph_engine_start(argc, argv);
}

int64_t ph_web_step(void) {
    uint64_t wake = 0;
    return ph_engine_step(&wake) ? (int64_t)wake : -1;
}

int ph_web_stop(void) {
    return ph_engine_stop();
}

void ph_web_fail(const char *message) {
    ph_fail("%s", message);
}
