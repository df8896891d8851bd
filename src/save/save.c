#include "save/save.h"

#include <phosphor/save.h>

enum { OPTIONS_CAPACITY = 4096 };

ph_store *ph_saves(void) {
    static ph_store saves;
    if (!saves.name) ph_store_reserve(&saves, "SAVES", PH_SAVE_CAPACITY);
    return &saves;
}

ph_store *ph_options(void) {
    static ph_store options;
    if (!options.name) ph_store_reserve(&options, "OPTIONS", OPTIONS_CAPACITY);
    return &options;
}

void ph_saves_open(void) {
    ph_store_open(ph_saves());
    ph_store_open(ph_options());
}

bool ph_saves_supply(const void *bytes, uint32_t size) {
    ph_store_supply(ph_options(), NULL, 0);
    return ph_store_supply(ph_saves(), bytes, size);
}

const void *ph_saves_at_start(uint32_t *size) {
    const ph_records *start = &ph_saves()->start;
    *size = start->size ? (uint32_t)start->size + (uint32_t)sizeof(ph_save_header) : 0;
    return ph_records_header(start);
}

void ph_saves_flush(void) {
    ph_store_flush(ph_saves());
    ph_store_flush(ph_options());
}
