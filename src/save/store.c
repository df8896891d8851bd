#include "save/store.h"

#include "base/serialize.h"

enum { LONGEST_KEY = 63, MOST_DEFAULTS_SIZE = 256 << 10, LEAST_SIZE_TO_COMPACT = 4096 };

static void reset(ph_store *store) {
    ph_records *all[] = {&store->start,
                         &store->changes,
                         &store->queued,
                         &store->replaced,
                         &store->defaults,
                         &store->unused_mine.values,
                         &store->unused_theirs.values};
    for (int i = 0; i < PH_COUNT(all); i++) ph_records_clear(all[i]);
    *store = (ph_store){
        .name = store->name, .latest_wins = store->latest_wins, .changes = store->changes};
}

void ph_store_open(ph_store *store) {
    reset(store);
    store->on_disk = true;
    ph_save_header header = {0};
    if (ph_disk_read_or_set_aside(store->name, "DAT", &store->start, &header) != PH_DISK_GOOD)
        ph_disk_read_or_set_aside(store->name, "BAK", &store->start, &header);
    store->checksum = header.checksum;
    ph_store_restored(store);
}

bool ph_store_supply(ph_store *store, const void *bytes, uint32_t size) {
    reset(store);
    return ph_store_set_start(store, bytes, size);
}

bool ph_store_set_start(ph_store *store, const void *bytes, uint32_t size) {
    ph_records *start = &store->start;
    ph_records_clear(start);
    ph_save_header header;
    bool valid = size == 0;
    if (size >= sizeof header) {
        ph_copy(&header, bytes, sizeof header);
        ph_bytes_add(&start->own, (const uint8_t *)bytes + sizeof header, size - sizeof header);
        valid = ph_records_accept(start, &header);
    }
    return ph_store_restored(store) && valid;
}

bool ph_store_restored(ph_store *store) {
    bool valid = ph_records_reindex(&store->changes);
    store->size = (uint32_t)store->start.own.count;
    PH_EACH_SAVED (change, &store->changes) {
        store->size += ph_record_size(change.key, change.value) -
                       ph_record_size(change.key, ph_records_find(&store->start, change.key).value);
    }
    return valid;
}

void ph_store_check_key(const char *key) {
    if (!key || !*key || ph_text_length(key) > LONGEST_KEY)
        ph_fail("a save's key has to be a text of 1 to %d bytes", LONGEST_KEY);
}

static ph_value find(ph_store *store, const char *key) {
    ph_store_check_key(key);
    ph_record changed = ph_records_find(&store->changes, key);
    return changed.key ? changed.value : ph_records_find(&store->start, key).value;
}

/* If two copies of the game each save a key for the first time, the defaults show which of its
 * fields each has changed. Without them a merge takes the defaults to be zero. */
static void note_defaults(ph_store *store, const char *key, const ph_type *type,
                          const void *value) {
    if (!store->on_disk || ph_records_find(&store->defaults, key).key ||
        (uint32_t)store->defaults.own.count + type->size > MOST_DEFAULTS_SIZE)
        return;
    ph_bytes bytes = {0};
    ph_serialize(&bytes, type, value);
    ph_records_set(&store->defaults, key, ph_value_in(&bytes));
    PH_ARRAY_RELEASE(&bytes);
}

bool ph_store_get(ph_store *store, const char *key, const ph_type *type, void *value) {
    ph_value found = find(store, key);
    if (found.size)
        ph_deserialize(found.bytes, found.size, type, value);
    else
        note_defaults(store, key, type, value);
    return found.size != 0;
}

static void change(ph_store *store, const char *key, ph_value value) {
    ph_value old = find(store, key);
    if (ph_values_equal(old, value)) return;
    uint32_t size = store->size - ph_record_size(key, old) + ph_record_size(key, value);
    if (size > PH_SAVE_CAPACITY && size > store->size)
        ph_fail("\"%s\" cannot be saved: with its %u bytes, the saves would be past the limit of "
                "%d MB; save less, or erase keys that are not needed",
                key, (unsigned)value.size, PH_SAVE_CAPACITY >> 20);
    store->size = size;
    if (store->on_disk && !store->muted) {
        if (!ph_records_find(&store->queued, key).key) ph_records_set(&store->replaced, key, old);
        ph_records_set(&store->queued, key, value);
        store->has_news = true;
    }
    ph_records_set(&store->changes, key, value);
    uint32_t most_needed = size + (uint32_t)store->start.own.count;
    if ((uint32_t)ph_records_bytes(&store->changes)->count >
        2 * most_needed + LEAST_SIZE_TO_COMPACT)
        ph_records_compact(&store->changes, &store->start);
}

void ph_store_put(ph_store *store, const char *key, const ph_type *type, const void *value) {
    ph_bytes bytes = {0};
    ph_serialize(&bytes, type, value);
    change(store, key, ph_value_in(&bytes));
    PH_ARRAY_RELEASE(&bytes);
}

void ph_store_erase(ph_store *store, const char *key) {
    change(store, key, (ph_value){0});
}
