#include "packer/journal.h"

#include "base/hash.h"
#include "common/mutex.h"
#include "common/system.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

enum { ALIGNMENT = 8, TOLERATED_WASTE = 8 << 20 };

typedef struct record_header {
    journal_key key;
    uint64_t size;
    uint32_t checksum;        /* of the bytes that follow */
    uint32_t header_checksum; /* of all above */
} record_header;

typedef struct record {
    record_header header;
    size_t start; /* of its header, in the file */
    bool is_used;
} record;

struct journal {
    char *path;
    int file;
    GBytes *mapped;      /* The file as it was when opened. Those bytes never change. */
    GHashTable *records; /* by key */
    size_t size;
    bool is_damaged; /* Records after the damage cannot be found. */
    GMutex lock;
};

static guint hash_key(const void *key) {
    guint hash = 0;
    memcpy(&hash, key, sizeof hash);
    return hash;
}

static gboolean keys_match(const void *a, const void *b) {
    return memcmp(a, b, sizeof(journal_key)) == 0;
}

static size_t length_of(const record_header *header) {
    return sizeof *header + (header->size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static uint32_t header_checksum(const record_header *header) {
    return ph_hash_bytes(PH_HASH_START, header, offsetof(record_header, header_checksum));
}

static void note_record(journal *log, record found) {
    g_hash_table_add(log->records, g_memdup2(&found, sizeof found));
    log->size += length_of(&found.header);
}

static void find_records(journal *log) {
    size_t size = 0;
    const char *bytes = g_bytes_get_data(log->mapped, &size);
    while (size - log->size >= sizeof(record_header)) {
        record next = {.start = log->size};
        memcpy(&next.header, bytes + next.start, sizeof next.header);
        if (next.header.header_checksum != header_checksum(&next.header) ||
            next.header.size > size || length_of(&next.header) > size - next.start)
            break;
        note_record(log, next);
    }
    log->is_damaged = log->size < size;
}

/* Windows replaces no file that is mapped, so there a compacted journal waits for the next run. */
static char *successor_of(const char *path) {
    return g_strconcat(path, ".next", NULL);
}

journal *journal_open(const char *path) {
    g_autofree char *successor = successor_of(path);
    g_rename(successor, path);
    int file = g_open(path, O_RDWR | O_CREAT | O_APPEND | SYSTEM_OPEN_FLAGS, 0666);
    g_autoptr(GMappedFile) mapping =
        file >= 0 ? g_mapped_file_new_from_fd(file, false, NULL) : NULL;
    if (!mapping) {
        if (file >= 0) close(file);
        return NULL;
    }
    journal *log = g_new(journal, 1);
    *log = (journal){.path = g_strdup(path),
                     .file = file,
                     .mapped = g_mapped_file_get_bytes(mapping),
                     .records = g_hash_table_new_full(hash_key, keys_match, g_free, NULL)};
    g_mutex_init(&log->lock);
    find_records(log);
    return log;
}

void journal_free(journal *log) {
    close(log->file);
    g_bytes_unref(log->mapped);
    g_hash_table_unref(log->records);
    g_mutex_clear(&log->lock);
    g_free(log->path);
    g_free(log);
}

/* A record with its header and padding, or NULL. */
static GBytes *read_whole(journal *log, const record *wanted) {
    size_t length = length_of(&wanted->header);
    if (wanted->start + length <= g_bytes_get_size(log->mapped))
        return g_bytes_new_from_bytes(log->mapped, wanted->start, length);
    void *bytes = g_malloc(length);
    g_autoptr(GBytes) whole = g_bytes_new_take(bytes, length);
    mutex_lock(&log->lock);
    bool is_whole = lseek(log->file, (off_t)wanted->start, SEEK_SET) >= 0 &&
                    read(log->file, bytes, (unsigned)length) == (ssize_t)length;
    mutex_unlock(&log->lock);
    return is_whole ? g_steal_pointer(&whole) : NULL;
}

GBytes *journal_get(journal *log, journal_key key) {
    mutex_lock(&log->lock);
    record *listed = g_hash_table_lookup(log->records, &key);
    if (listed) listed->is_used = true;
    record found = listed ? *listed : (record){0};
    mutex_unlock(&log->lock);
    g_autoptr(GBytes) whole = found.is_used ? read_whole(log, &found) : NULL;
    const char *bytes = whole ? g_bytes_get_data(whole, NULL) : NULL;
    if (!bytes || found.header.checksum !=
                      ph_hash_bytes(PH_HASH_START, bytes + sizeof found.header, found.header.size))
        return NULL;
    return g_bytes_new_from_bytes(whole, sizeof found.header, found.header.size);
}

/* One write, so that another program's records cannot come in the middle. */
void journal_put(journal *log, journal_key key, const void *bytes, size_t size) {
    record_header header = {key, size, ph_hash_bytes(PH_HASH_START, bytes, size), 0};
    header.header_checksum = header_checksum(&header);
    size_t length = length_of(&header);
    char *whole = g_malloc0(length);
    memcpy(whole, &header, sizeof header);
    memcpy(whole + sizeof header, bytes, size);
    mutex_lock(&log->lock);
    if (write(log->file, whole, (unsigned)length) == (ssize_t)length)
        note_record(log, (record){header, (size_t)lseek(log->file, 0, SEEK_CUR) - length, true});
    mutex_unlock(&log->lock);
    g_free(whole);
}

static bool copy_used(journal *log, GList *records, int to) {
    for (; records; records = records->next) {
        const record *next = records->data;
        g_autoptr(GBytes) whole = next->is_used ? read_whole(log, next) : NULL;
        size_t length = whole ? g_bytes_get_size(whole) : 0;
        if (whole && write(to, g_bytes_get_data(whole, NULL), (unsigned)length) != (ssize_t)length)
            return false;
    }
    return true;
}

void journal_compact(journal *log) {
    g_autoptr(GList) records = g_hash_table_get_keys(log->records);
    size_t used = 0;
    for (const GList *next = records; next; next = next->next)
        if (((const record *)next->data)->is_used) used += length_of(next->data);
    if (!log->is_damaged && log->size - used <= used + TOLERATED_WASTE) return;
    g_autofree char *draft = g_strconcat(log->path, ".XXXXXX", NULL);
    int to = g_mkstemp_full(draft, O_WRONLY | SYSTEM_OPEN_FLAGS, 0666);
    if (to < 0) return;
    bool copied = copy_used(log, records, to);
    g_autofree char *successor = successor_of(log->path);
    /* Renaming over a file would wait for the disk. */
    if (close(to) != 0 || !copied ||
        g_rename(draft, g_remove(log->path) == 0 ? log->path : successor) != 0)
        g_remove(draft);
}
