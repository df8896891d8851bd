#include "common/memo.h"

#include "common/mutex.h"

typedef struct entry {
    const memo_kind *kind;
    char *key;
    void *value; /* NULL after the first offer */
} entry;

static GHashTable *entries;
static GMutex lock;

static guint entry_hash(const void *one) {
    return g_str_hash(((const entry *)one)->key);
}

static gboolean entry_equal(const void *first, const void *second) {
    const entry *a = first, *b = second;
    return a->kind == b->kind && g_str_equal(a->key, b->key);
}

static void entry_free(void *data) {
    entry *old = data;
    if (old->value) old->kind->free(old->value);
    g_free(old->key);
    g_free(old);
}

void memo_enable(bool enable) {
    g_clear_pointer(&entries, g_hash_table_unref);
    if (enable) entries = g_hash_table_new_full(entry_hash, entry_equal, entry_free, NULL);
}

static entry *entry_for(const memo_kind *kind, const char *key) {
    return g_hash_table_lookup(entries, &(entry){kind, (char *)key, NULL});
}

void *memo_find(const memo_kind *kind, const char *key) {
    if (!entries) return NULL;
    mutex_lock(&lock);
    const entry *found = entry_for(kind, key);
    void *value = found ? found->value : NULL;
    mutex_unlock(&lock);
    return value ? kind->copy(value) : NULL;
}

void *memo_offer(const memo_kind *kind, const char *key, void *value) {
    if (!entries || !value) return value;
    mutex_lock(&lock);
    entry *found = entry_for(kind, key);
    if (!found)
        g_hash_table_add(entries, g_memdup2(&(entry){kind, g_strdup(key), NULL}, sizeof(entry)));
    else if (!found->value)
        found->value = kind->copy(value);
    mutex_unlock(&lock);
    return value;
}
