/* What a game has saved during this run is state, so that a rewind or a search takes it back. */
#include "save/save.h"
#include "world/cargo.h"
#include "world/stage.h"

#include <phosphor/save.h>

void ph_save_(const char *key, const ph_type *type, const void *value) {
    ph_stage_require_ticking("PH_SAVE");
    ph_store_put(ph_saves(), key, type, value);
}

bool ph_load_(const char *key, const ph_type *type, void *value) {
    return ph_store_get(ph_saves(), key, type, value);
}

void ph_save_erase(const char *key) {
    ph_stage_require_ticking("ph_save_erase");
    ph_store_erase(ph_saves(), key);
}

static void carry(ph_cargo *cargo, const ph_state_block *block) {
    PH_ARRAY_RESERVE(block->bytes, cargo->size + 1, "its saves");
    ph_state_block fixed = *block;
    fixed.memory = block->bytes->items;
    fixed.capacity = block->bytes->capacity;
    ph_cargo_items(cargo, &fixed);
    if (cargo->from && !ph_saves_restored())
        ph_cargo_refuse(cargo, "what the game had saved is damaged");
}

static bool start(const ph_pack *pack, const ph_settings *settings) {
    (void)pack, (void)settings;
    static ph_bytes saved;
    ph_saves_attach(&saved);
    /* Saving a value that is already on the disk changes nothing here, so these bytes depend on the
     * player's files even in a game that never loads them. */
    ph_state_add((ph_state_block){.bytes = &saved,
                                  .type = PH_TYPE(uint8_t),
                                  .count = &saved.count,
                                  .outlives_scene = true,
                                  .hash = ph_state_unhashed,
                                  .carry = carry});
    return true;
}

const ph_part ph_save_part = {.start = start};
