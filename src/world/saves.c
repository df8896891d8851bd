/* What a game has saved during this run is state, so that a rewind or a search takes it back. */
#include "save/save.h"
#include "world/world.h"

#include <phosphor/save.h>

void ph_save_(const char *key, const ph_type *type, const void *value) {
    ph_require_ticking("PH_SAVE");
    ph_store_put(ph_saves(), key, type, value);
}

bool ph_load_(const char *key, const ph_type *type, void *value) {
    return ph_store_get(ph_saves(), key, type, value);
}

void ph_save_erase(const char *key) {
    ph_require_ticking("ph_save_erase");
    ph_store_erase(ph_saves(), key);
}
