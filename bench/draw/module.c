/* The WebAssembly module that host.js runs, with the little of a platform that drawing needs. */
#include "base/bytes.h"
#include "calls.h"
#include "platform/platform.h"
#include "wasm.h"

static uint8_t heap[32 << 20];
static size_t heap_used;
static wasm_job *job;
static uint32_t pack_size;
static scene given;

void *ph_platform_allocate(size_t size) {
    size_t start = ph_align(heap_used, 16);
    if (size > sizeof heap - start) return NULL;
    heap_used = start + size;
    return heap + start;
}

void ph_platform_free(void *memory) {
    (void)memory;
}

/* The same scene has just loaded without a word in the native build, and a failure traps. */
void ph_platform_log(ph_log_level level, const char *line) {
    (void)level;
    (void)line;
}

_Noreturn void ph_platform_exit(int status) {
    (void)status;
    __builtin_trap();
}

const char *ph_platform_error(void) {
    return "";
}

ph_file *ph_platform_file_open(ph_place place, const char *name, uint32_t *size) {
    (void)place;
    (void)name;
    *size = pack_size;
    return (ph_file *)(job + 1);
}

bool ph_platform_file_read(ph_file *file, uint32_t offset, void *to, uint32_t size) {
    if (offset > pack_size || size > pack_size - offset) return false;
    ph_copy(to, (const uint8_t *)file + offset, size);
    return true;
}

bool ph_platform_file_close(ph_file *file) {
    return file != NULL;
}

void *module_room(uint32_t size) {
    pack_size = size - (uint32_t)sizeof *job;
    return job = ph_platform_allocate(size);
}

uint32_t module_start(void) {
    wasm_job_unpack(job, &given);
    calls_start(&given);
    return calls_hash(&given);
}

void module_draw(void) {
    calls_draw(&given);
}
