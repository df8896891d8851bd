/* A store keeps values by key: those that it started with, and over them the changes since. That is
 * all that reading sees, so it never depends on the disk or on another copy of the game.
 *
 *     ph_store_put(ph_options(), "volumes", PH_TYPE(volumes), &mine);
 *
 * Each change is also queued, with the value that it replaced, for commit.h to take to the disk.
 */
#ifndef PH_SAVE_STORE_H
#define PH_SAVE_STORE_H

#include "save/disk.h"

/** The values of one side that merges have not used, and the file that keeps them for this run. */
typedef struct ph_unused_values {
    ph_records values;
    ph_file_name file;
} ph_unused_values;

typedef struct ph_store {
    const char *name;   /**< of its files, without an ending */
    bool latest_wins;   /**< It holds settings, where the latest choice is the right one. */
    ph_records start;   /**< It does not change during a run. */
    ph_records changes; /**< For the game's saves, these bytes are part of the world. */
    uint32_t size;      /**< of the records that a file of both would have */

    bool on_disk, muted;
    ph_records queued;   /**< New values that are not on the disk yet. */
    ph_records replaced; /**< For each of those, the value that this run had before. */
    ph_records defaults; /**< What the game had in hand when it found a key absent. */
    bool has_news;       /**< Something has been queued since the last try. */
    bool failing;        /**< The last try failed. */
    uint64_t next_try;   /**< by ph_platform_time */
    uint32_t checksum;   /**< of the file as this run last read or wrote it */
    bool shared;         /**< Another copy of the game has written the file during this run. */
    ph_unused_values unused_mine, unused_theirs;
} ph_store;

/** Starts afresh from the store's files, and queues changes for them. */
void ph_store_open(ph_store *store);

/** Starts afresh from a file's bytes, or from nothing if `size` is 0 or they are damaged, and
 *  queues nothing. False if they are damaged. */
bool ph_store_supply(ph_store *store, const void *bytes, uint32_t size);

/** Replaces what the store started with, and nothing else. The bytes are as for ph_store_supply. */
bool ph_store_set_start(ph_store *store, const void *bytes, uint32_t size);

/** Stops the game unless `key` can be one. */
void ph_store_check_key(const char *key);

/** Stops the game if the store would grow past PH_SAVE_CAPACITY. */
void ph_store_put(ph_store *store, const char *key, const ph_type *type, const void *value);

/** False, leaving `value` as it is, if there is no such key. */
bool ph_store_get(ph_store *store, const char *key, const ph_type *type, void *value);

void ph_store_erase(ph_store *store, const char *key);

/** Takes up changes whose bytes have been replaced. False if they are damaged. */
bool ph_store_restored(ph_store *store);

#endif
