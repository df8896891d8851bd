#include "save/save.h"

#include "base/serialize.h"
#include "save/commit.h"

#include <phosphor/id.h>

enum {
    RETRY_MICROSECONDS = 2000000,
    /* A file past this size is written in at most a tenth of the game's time. */
    LARGE_FILE = 32 << 10,
    RESTS_PER_WRITE = 9,
};

static ph_store saves = {.name = "SAVES"}, options = {.name = "OPTIONS", .latest_wins = true};
static ph_bytes start_file;

ph_store *ph_saves(void) {
    return &saves;
}

ph_store *ph_options(void) {
    return &options;
}

void ph_saves_open(void) {
    ph_saves_flush();
    ph_store_open(&saves);
    ph_store_open(&options);
}

bool ph_saves_supply(const void *bytes, uint32_t size) {
    ph_saves_flush();
    ph_store_supply(&options, NULL, 0);
    return ph_store_supply(&saves, bytes, size);
}

bool ph_saves_resume(const void *bytes, uint32_t size) {
    return ph_store_set_start(&saves, bytes, size);
}

void ph_saves_stop(void) {
    ph_saves_flush();
    saves.changes.borrowed = NULL;
    ph_saves_supply(NULL, 0);
    PH_ARRAY_RELEASE(&start_file);
}

const void *ph_saves_at_start(uint32_t *size) {
    start_file.count = 0;
    ph_save_header header = ph_records_seal(&saves.start);
    if (saves.start.keys) {
        ph_bytes_add(&start_file, &header, sizeof header);
        ph_bytes_add(&start_file, saves.start.own.items, (size_t)saves.start.own.count);
    }
    *size = (uint32_t)start_file.count;
    return start_file.count ? (const void *)start_file.items : "";
}

void ph_saves_attach(ph_bytes *bytes) {
    saves.changes.borrowed = bytes;
    ph_saves_restored();
}

bool ph_saves_restored(void) {
    return ph_store_restored(&saves);
}

void ph_saves_mute(bool muted) {
    saves.muted = muted;
}

static void write_store(ph_store *store, ph_lock_request request) {
    if (!store->queued.keys) return;
    uint64_t started = ph_platform_time();
    bool is_large = store->size > LARGE_FILE;
    bool due =
        request == PH_LOCK_WAIT || started >= store->next_try || (store->has_news && !is_large);
    if (!due || !ph_platform_lock_saves(request)) return;
    ph_store_commit(store);
    ph_platform_lock_saves(PH_LOCK_RELEASE);
    uint64_t ended = ph_platform_time();
    store->next_try =
        ended + (store->failing ? RETRY_MICROSECONDS : (ended - started) * RESTS_PER_WRITE);
}

void ph_saves_update(void) {
    write_store(&saves, PH_LOCK_TRY);
    write_store(&options, PH_LOCK_TRY);
}

void ph_saves_flush(void) {
    write_store(&saves, PH_LOCK_WAIT);
    write_store(&options, PH_LOCK_WAIT);
}

/* An exported file names its game under the empty key, which no game can use. */
static ph_bytes identity_of(const char *game) {
    ph_bytes bytes = {0};
    ph_serialize(&bytes, PH_TYPE(ph_id), &(ph_id){ph_id_of(game)});
    return bytes;
}

bool ph_saves_export(const char *game, const char *path) {
    ph_records all;
    ph_bytes identity = identity_of(game);
    ph_store_preview(&saves, &all);
    ph_records_set(&all, "", ph_value_in(&identity));
    bool written = ph_disk_write(PH_PLACE_PATH, path, &all, &(ph_save_header){0});
    ph_records_clear(&all);
    PH_ARRAY_RELEASE(&identity);
    return written;
}

const char *ph_saves_import(const char *game, const char *path) {
    ph_records imported = {.borrowed = NULL};
    if (ph_disk_read(PH_PLACE_PATH, path, &imported, &(ph_save_header){0}) != PH_DISK_GOOD)
        return "The file is damaged, or does not hold exported saves";
    ph_bytes identity = identity_of(game);
    const char *error = "The file was not exported from this game";
    if (ph_values_equal(ph_records_find(&imported, "").value, ph_value_in(&identity))) {
        ph_records_set(&imported, "", (ph_value){0});
        ph_records_compact(&imported, NULL);
        ph_saves_flush();
        ph_platform_lock_saves(PH_LOCK_WAIT);
        error = ph_store_import(&saves, &imported);
        ph_platform_lock_saves(PH_LOCK_RELEASE);
    }
    ph_records_clear(&imported);
    PH_ARRAY_RELEASE(&identity);
    return error;
}
