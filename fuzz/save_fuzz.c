/* The input is a save file's records. It is given a true header, so that it gets past the checksum.
 */
#include "fuzz.h"
#include "save/save.h"

#include <phosphor.h>
#include <string.h>

PH_FIELDS(entry, (char, name, 5), (ph_fix, points));
PH_FIELDS(progress, (bool, won), (int8_t, level), (uint64_t, ticks), (ph_vec2, place),
          (entry, best, 3), (ph_level_id, last));

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static ph_records file;
    if (!file.bytes) file = ph_records_reserve(PH_SAVE_CAPACITY / 2);
    if (size > (size_t)file.capacity) return 0;
    memcpy(file.bytes, data, size);
    file.size = (int32_t)size;
    if (!ph_saves_supply(ph_records_header(&file), ph_records_seal(&file))) return 0;

    progress loaded = {0}, again = {0};
    ph_store_get(ph_saves(), "progress", PH_TYPE(progress), &loaded);
    ph_store_erase(ph_saves(), "runs");
    ph_store_put(ph_saves(), "progress", PH_TYPE(progress), &loaded);
    if (!ph_store_get(ph_saves(), "progress", PH_TYPE(progress), &again) ||
        again.ticks != loaded.ticks || again.best[2].points != loaded.best[2].points)
        abort();
    return 0;
}

void fuzz_seeds(void) {
    const progress sample = {true, -3, 1000, PH_VEC(1, 2), {{"Ada", PH_ONE}}, 7};
    ph_store_put(ph_saves(), "progress", PH_TYPE(progress), &sample);
    ph_store_put(ph_saves(), "runs", PH_TYPE(int32_t), &(int32_t){12});
    fuzz_seed(ph_saves()->changes.bytes, (size_t)ph_saves()->changes.size);
}
