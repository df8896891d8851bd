#include "save/commit.h"

#include "base/log.h"
#include "save/merge.h"
#include "save/notice.h"

/* A browser has room for the largest saves only once. */
enum { LARGEST_BACKUP_IN_A_PAGE = 256 << 10 };

/* One update of a store's file. */
typedef struct update {
    ph_store *store;
    ph_records file;
    ph_records *values, *replaced;
    bool mine_wins_ties;
    uint32_t size_limit;
    bool lost_mine, lost_theirs;
    ph_file_name failed_file;
} update;

/* Where the file has gone or is damaged, this run's own saves take its place. */
static ph_disk_state read_current(update *job) {
    ph_store *store = job->store;
    ph_save_header header;
    ph_disk_state state = ph_disk_read_or_set_aside(store->name, "DAT", &job->file, &header);
    if (state != PH_DISK_GOOD) {
        ph_records_set_all(&job->file, &store->start);
        ph_records_set_all(&job->file, &store->changes);
    } else if (header.checksum != store->checksum && !store->shared) {
        store->shared = true;
        if (!store->latest_wins)
            ph_saves_notify("Another copy of this game has saved too. Restart to play on with the "
                            "merged saves.");
    }
    return state;
}

static void apply_change(update *job, const char *key, ph_value mine) {
    ph_store *store = job->store;
    ph_value base = ph_records_find(job->replaced, key).value;
    ph_value theirs = ph_records_find(&job->file, key).value;
    if (!theirs.size || ph_values_equal(theirs, base) || ph_values_equal(theirs, mine)) {
        ph_records_set(&job->file, key, mine);
        return;
    }
    ph_merge merge = {.key = key,
                      .base = base.size ? base : ph_records_find(&store->defaults, key).value,
                      .mine = mine,
                      .theirs = theirs,
                      .mine_wins_all = store->latest_wins,
                      .mine_wins_ties = job->mine_wins_ties || !store->shared};
    ph_bytes merged = {0};
    ph_merge_values(&merge, &merged);
    if (merge.lost_mine) ph_records_set(&store->unused_mine.values, key, mine);
    if (merge.lost_theirs) ph_records_set(&store->unused_theirs.values, key, theirs);
    job->lost_mine |= merge.lost_mine;
    job->lost_theirs |= merge.lost_theirs && !store->latest_wins;
    ph_records_set(&job->file, key, ph_value_in(&merged));
    PH_ARRAY_RELEASE(&merged);
}

static void apply_changes(update *job) {
    PH_EACH_SAVED (change, job->values) apply_change(job, change.key, change.value);
}

/* These give NULL, or why they failed. */

static const char *write_file(update *job, ph_file_name name, ph_records *records,
                              ph_save_header *header) {
    if (ph_disk_write(PH_PLACE_SAVES, name.text, records, header)) return NULL;
    job->failed_file = name;
    return ph_platform_error();
}

/* The file is a whole set of saves, so that the player can use it in place of the merged one. */
static const char *keep_unused(update *job, ph_unused_values *unused) {
    bool is_new = !unused->file.text[0];
    ph_file_name name = is_new ? ph_disk_spare_name(job->store->name) : unused->file;
    if (!name.text[0]) return "There are 999 numbered files beside it";
    ph_records version = {.borrowed = NULL};
    ph_records_set_all(&version, &job->file);
    ph_records_set_all(&version, &unused->values);
    const char *error = write_file(job, name, &version, &(ph_save_header){0});
    ph_records_clear(&version);
    if (error || !is_new) return error;
    unused->file = name;
    ph_log(PH_LOG_INFO, "%s keeps a version of the saves that was not used in a merge", name.text);
    if (unused == &job->store->unused_mine && job->store->shared && !job->mine_wins_ties)
        ph_saves_notify("Another copy of this game has saved too. Restart to play on with the "
                        "merged saves. This copy's own are kept as %s.",
                        name.text);
    return NULL;
}

static const char *update_file(update *job) {
    ph_store *store = job->store;
    ph_file_name current = job->failed_file = ph_disk_name(store->name, "DAT");
    ph_disk_state state = read_current(job);
    if (state == PH_DISK_DAMAGED) return "The file is damaged, and cannot be renamed";
    ph_save_header header;
    const char *error = NULL;
    /* Under DOS the file is gone for a moment as it is replaced, so the backup comes first. */
    if (state == PH_DISK_GOOD && !(PH_IN_A_PAGE && job->file.own.count > LARGEST_BACKUP_IN_A_PAGE))
        error = write_file(job, ph_disk_name(store->name, "BAK"), &job->file, &header);
    if (error) return error;
    apply_changes(job);
    ph_records_seal(&job->file);
    if ((uint32_t)job->file.own.count > job->size_limit) return "The saves together are too large";
    if (job->lost_theirs) error = keep_unused(job, &store->unused_theirs);
    if (job->lost_mine && !error) error = keep_unused(job, &store->unused_mine);
    if (!error) error = write_file(job, current, &job->file, &header);
    if (!error) store->checksum = header.checksum;
    return error;
}

static update update_from_queue(ph_store *store) {
    return (update){.store = store,
                    .values = &store->queued,
                    .replaced = &store->replaced,
                    .size_limit = PH_SAVE_FILE_LIMIT - sizeof(ph_save_header)};
}

void ph_store_commit(ph_store *store) {
    update job = update_from_queue(store);
    const char *error = update_file(&job);
    const char *what = store->latest_wins ? "options" : "progress";
    if (error) {
        if (store->has_news) ph_saves_notify("Your %s could not be saved. %s.", what, error);
        ph_warn_once("%s: the game cannot save (%s), and what was saved before is intact; check "
                     "the file, its folder and the free space",
                     job.failed_file.text, error);
    } else {
        if (store->failing) ph_saves_notify("Your %s could be saved after all.", what);
        ph_records_clear(&store->queued);
        ph_records_clear(&store->replaced);
    }
    store->failing = error != NULL;
    store->has_news = false;
    ph_records_clear(&job.file);
}

void ph_store_preview(ph_store *store, ph_records *records) {
    update job = update_from_queue(store);
    read_current(&job);
    apply_changes(&job);
    *records = job.file;
}

/* Each import has numbered files of its own, so that it overwrites nothing from an earlier one. */
static void start_new_numbered_files(ph_store *store) {
    ph_records_clear(&store->unused_mine.values);
    ph_records_clear(&store->unused_theirs.values);
    store->unused_mine.file = store->unused_theirs.file = (ph_file_name){""};
}

const char *ph_store_import(ph_store *store, ph_records *imported) {
    update job = {.store = store,
                  .values = imported,
                  .replaced = &(ph_records){.borrowed = NULL},
                  .mine_wins_ties = true,
                  .size_limit = PH_SAVE_CAPACITY};
    start_new_numbered_files(store);
    const char *error = update_file(&job);
    start_new_numbered_files(store);
    ph_records_clear(&job.file);
    store->shared |= !error;
    return error;
}
