/* Says where a null pointer was used. A trap would not, as clang gives it no line. */
#include <phosphor/log.h>

/** The start of what clang's checks pass. */
typedef struct source_place {
    const char *file;
    uint32_t line;
} source_place;

void playground_report_null(const source_place *place,
                            const void *pointer) __asm__("__ubsan_handle_type_mismatch_v1_abort");

void playground_report_null(const source_place *place, const void *pointer) {
    (void)pointer;
    ph_fail("%s:%u: the game used a null pointer, such as an actor that is not there", place->file,
            (unsigned)place->line);
}
