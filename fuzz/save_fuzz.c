/* The input is a save file's records. It is given a true header, so that it gets past the checksum.
 */
#include "base/hash.h"
#include "base/serialize.h"
#include "fuzz.h"
#include "save/merge.h"
#include "save/save.h"

#include <phosphor.h>

PH_FIELDS(entry, (char, name, 5), (ph_fix, points));
PH_FIELDS(progress, (bool, won), (int8_t, level), (uint64_t, ticks), (ph_vec2, place),
          (entry, best, 3), (ph_level_id, last));

static void merge_neighbours(ph_records *records) {
    ph_value base = {0}, theirs = {0};
    PH_EACH_SAVED (record, records) {
        ph_merge merge = {record.key, base, record.value, theirs, .mine_wins_ties = true};
        ph_bytes merged = {0};
        if (theirs.size) ph_merge_values(&merge, &merged);
        if (merged.count && !ph_serialized_valid(merged.items, (size_t)merged.count)) abort();
        PH_ARRAY_RELEASE(&merged);
        base = theirs;
        theirs = record.value;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ph_save_header header = {
        {'P', 'H', 'S', 'V'}, PH_SAVE_VERSION, ph_hash_bytes(PH_HASH_START, data, size)};
    ph_bytes file = {0};
    ph_bytes_add(&file, &header, sizeof header);
    ph_bytes_add(&file, data, size);
    bool valid = ph_saves_supply(file.items, (uint32_t)file.count);
    PH_ARRAY_RELEASE(&file);
    if (!valid) return 0;
    merge_neighbours(&ph_saves()->start);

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
    progress other = {.level = 2, .best = {{"Bo", 2 * PH_ONE}}};
    ph_store_put(ph_saves(), "other", PH_TYPE(progress), &other);
    ph_store_put(ph_saves(), "runs", PH_TYPE(int32_t), &(int32_t){12});
    fuzz_seed(ph_saves()->changes.own.items, (size_t)ph_saves()->changes.own.count);
}
