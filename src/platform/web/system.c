/* Memory, errors, and the engine's start and end. */
#include "base/bytes.h"
#include "platform/web/web.h"
#include "runtime/engine.h"

enum { PAGE_SIZE = 65536, ALIGNMENT = 16 };

extern uint8_t ph_heap_start[] __asm__("__heap_base");

static char error_text[PH_WEB_ERROR_SIZE];

/* Memory that WebAssembly adds is already zero. */
void *ph_platform_allocate(size_t size) {
    static size_t used;
    used = ph_align(used, ALIGNMENT);
    uint64_t end = (uint64_t)(uintptr_t)ph_heap_start + used + size;
    if (end > INT32_MAX) return NULL; /* The host would see a larger address as negative. */
    size_t needed = (size_t)(end / PAGE_SIZE + 1), pages = __builtin_wasm_memory_size(0);
    if (needed > pages && __builtin_wasm_memory_grow(0, needed - pages) == SIZE_MAX) return NULL;
    used += size;
    return ph_heap_start + used - size;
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
