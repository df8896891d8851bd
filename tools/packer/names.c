#include "packer/names.h"

#include "base/hash.h"
#include "packer/files.h"
#include "packer/lock.h"
#include "packer/naming.h"

#include <string.h>

/* What a name costs the asset that claims it. The cheapest claim wins. */
enum { PER_FOLDER = 2, NOT_WHOLE = 1, WITH_ENDING = 1000, YIELDING = 2000, UNIQUE = 4000 };

typedef struct name_entry {
    GPtrArray *claims; /* every asset that could have the name */
    asset *winner;     /* NULL after a tie */
    int cost;
    bool is_plain, in_code;
    bool is_locked;
    asset *holder; /* The asset that the lock gives it to. */
    asset *ruin;   /* A file that would have it, but is left out. */
} name_entry;

struct name_table {
    GHashTable *entries; /* by name */
    GHashTable *options; /* For each asset, the names that it claims, from the best. */
    GHashTable *by_key;  /* For each key, an array of the assets there, left out or not. */
    GHashTable *ids;     /* the set of those in the lock */
    GHashTable *settled; /* the set of assets that have their ids */
    GArray *lock;
    char *here, *root; /* the full paths of the working folder and of assets/ */
};

static void entry_free(void *data) {
    name_entry *entry = data;
    g_ptr_array_unref(entry->claims);
    g_free(entry);
}

static name_entry *entry_for(name_table *names, const char *name) {
    name_entry *entry = g_hash_table_lookup(names->entries, name);
    if (entry) return entry;
    entry = g_new(name_entry, 1);
    *entry = (name_entry){.claims = g_ptr_array_new(), .cost = G_MAXINT};
    g_hash_table_insert(names->entries, g_strdup(name), entry);
    return entry;
}

static name_entry *entry_of(const name_table *names, const char *prefix, const char *spelled) {
    g_autofree char *name = g_strconcat(prefix, "_", spelled, NULL);
    return g_hash_table_lookup(names->entries, name);
}

/* Takes over `name`. */
static name_entry *claim(name_table *names, asset *owner, char *name, int cost) {
    g_ptr_array_add(g_hash_table_lookup(names->options, owner), name);
    name_entry *entry = entry_for(names, name);
    if (entry->claims->len > 0 && entry->claims->pdata[entry->claims->len - 1] == owner)
        return entry;
    g_ptr_array_add(entry->claims, owner);
    if (cost <= entry->cost) entry->winner = cost < entry->cost ? owner : NULL;
    entry->cost = MIN(entry->cost, cost);
    return entry;
}

static void claim_all(name_table *names, asset *owner) {
    g_hash_table_insert(names->options, owner, texts_new());
    for (int with_ending = 0; with_ending <= 1; with_ending++) {
        g_autoptr(GPtrArray) spelled =
            (with_ending ? naming_with_ending : naming_plain)(owner->key);
        for (int i = 0; i < (int)spelled->len; i++) {
            int cost = i * PER_FOLDER + (i + 1 < (int)spelled->len) * NOT_WHOLE +
                       with_ending * WITH_ENDING + owner->yields * YIELDING;
            char *name = g_strconcat(owner->prefix, "_", spelled->pdata[i], NULL);
            claim(names, owner, name, cost)->is_plain |= !with_ending;
        }
    }
    claim(names, owner, naming_unique(owner->prefix, owner->key), UNIQUE);
}

static void note_ruin(name_table *names, asset *ruin) {
    g_autoptr(GPtrArray) spelled = naming_plain(ruin->key);
    for (const char *const *prefix = naming_prefixes; *prefix; prefix++)
        for (guint i = 0; i <= spelled->len; i++) {
            g_autofree char *name = i < spelled->len
                                        ? g_strconcat(*prefix, "_", spelled->pdata[i], NULL)
                                        : naming_unique(*prefix, ruin->key);
            name_entry *entry = entry_for(names, name);
            if (!entry->ruin || g_strcmp0(ruin->prefix, *prefix) == 0) entry->ruin = ruin;
        }
}

static bool has_prefix_of(const char *name, const asset *owner) {
    return g_str_has_prefix(name, owner->prefix) && name[strlen(owner->prefix)] == '_';
}

/* The asset at a line's key, or else a file there that is left out, or NULL. */
static asset *asset_of_line(const name_table *names, const lock_line *line) {
    const GPtrArray *there = g_hash_table_lookup(names->by_key, line->key);
    asset *ruin = NULL;
    for (guint i = 0; there && i < there->len; i++) {
        asset *next = there->pdata[i];
        if (next->spelling && has_prefix_of(line->name, next)) return next;
        if (next->error) ruin = next;
    }
    return ruin;
}

static void hold(name_table *names, const lock_line *line) {
    name_entry *entry = entry_for(names, line->name);
    asset *holder = asset_of_line(names, line);
    entry->is_locked = true;
    if (!holder || !holder->spelling || entry->holder) return;
    entry->holder = holder;
    if (line->is_id && g_hash_table_add(names->settled, holder)) asset_respell(holder, line->name);
}

/* The one asset without an id that could have the name. */
static asset *only_newcomer(const name_table *names, const name_entry *entry) {
    asset *found = NULL;
    for (guint i = 0; entry && i < entry->claims->len; i++) {
        if (g_hash_table_contains(names->settled, entry->claims->pdata[i])) continue;
        if (found) return NULL;
        found = entry->claims->pdata[i];
    }
    return found;
}

static void move_lines(name_table *names, GPtrArray *orphans, const char *from, const asset *to) {
    g_autofree char *old_key = g_strdup(from);
    for (guint i = 0; i < orphans->len; i++) {
        lock_line *line = orphans->pdata[i];
        if (strcmp(line->key, old_key) != 0 || !has_prefix_of(line->name, to)) continue;
        g_free(line->key);
        line->key = g_strdup(to->key);
        hold(names, line);
    }
}

/* A file that has gone has moved, if a new one ends in the same names. The longest match wins. */
static void follow_moves(name_table *names) {
    g_autoptr(GPtrArray) orphans = g_ptr_array_new();
    g_autoptr(GPtrArray) spellings =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    guint most = 0;
    for (guint i = 0; i < names->lock->len; i++) {
        lock_line *line = &g_array_index(names->lock, lock_line, i);
        if (asset_of_line(names, line)) continue;
        GPtrArray *spelled = naming_plain(line->key);
        g_ptr_array_add(orphans, line);
        g_ptr_array_add(spellings, spelled);
        most = MAX(most, spelled->len);
    }
    while (most-- > 0)
        for (guint i = 0; i < orphans->len; i++) {
            const lock_line *line = orphans->pdata[i];
            const GPtrArray *spelled = spellings->pdata[i];
            if (!line->is_id || most >= spelled->len || asset_of_line(names, line)) continue;
            g_autofree char *prefix = g_strndup(line->name, strcspn(line->name, "_"));
            asset *heir = only_newcomer(names, entry_of(names, prefix, spelled->pdata[most]));
            if (heir) move_lines(names, orphans, line->key, heir);
        }
}

/* A line whose file is gone stays, in case it comes back, unless it would then be the same. */
static void drop_needless_lines(name_table *names) {
    for (guint i = names->lock->len; i-- > 0;) {
        const lock_line *line = &g_array_index(names->lock, lock_line, i);
        name_entry *entry = entry_for(names, line->name);
        if (asset_of_line(names, line) || entry->holder) continue;
        g_autoptr(GPtrArray) spelled = naming_plain(line->key);
        bool is_shortest = spelled->len > 0 && strchr(line->name, '_') &&
                           strcmp(strchr(line->name, '_') + 1, spelled->pdata[0]) == 0;
        if (line->is_id && (!is_shortest || entry->claims->len > 0)) continue;
        entry->is_locked = false;
        g_array_remove_index_fast(names->lock, i);
    }
}

static void lock_name(name_table *names, const char *name, const asset *owner, bool is_id) {
    lock_add(names->lock, name, owner->key, is_id);
    hold(names, &g_array_index(names->lock, lock_line, names->lock->len - 1));
}

static void give_id(name_table *names, const asset *owner) {
    const GPtrArray *options = g_hash_table_lookup(names->options, owner);
    for (guint i = 0; i < options->len && !g_hash_table_contains(names->settled, owner); i++) {
        const name_entry *entry = entry_for(names, options->pdata[i]);
        if (entry->winner == owner && !entry->is_locked &&
            g_hash_table_add(names->ids, GUINT_TO_POINTER(ph_hash_name(options->pdata[i]))))
            lock_name(names, options->pdata[i], owner, true);
    }
}

name_table *names_assign(const GPtrArray *assets, GArray *lock, const char *folder) {
    name_table *names = g_new(name_table, 1);
    GDestroyNotify array_free = (GDestroyNotify)g_ptr_array_unref;
    *names = (name_table){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free),
                          g_hash_table_new_full(NULL, NULL, NULL, array_free),
                          g_hash_table_new_full(g_str_hash, g_str_equal, NULL, array_free),
                          g_hash_table_new(NULL, NULL),
                          g_hash_table_new(NULL, NULL),
                          lock,
                          path_full(".", NULL),
                          path_full(folder, NULL)};
    for (guint i = 0; i < assets->len; i++) {
        asset *next = assets->pdata[i];
        if (!next->error && (!next->spelling || !next->prefix)) continue;
        if (!g_hash_table_contains(names->by_key, next->key))
            g_hash_table_insert(names->by_key, next->key, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(names->by_key, next->key), next);
        if (next->error)
            note_ruin(names, next);
        else
            claim_all(names, next);
    }
    for (guint i = 0; i < lock->len; i++) hold(names, &g_array_index(lock, lock_line, i));
    follow_moves(names);
    drop_needless_lines(names);
    for (guint i = 0; i < lock->len; i++)
        g_hash_table_add(names->ids,
                         GUINT_TO_POINTER(ph_hash_name(g_array_index(lock, lock_line, i).name)));
    for (guint i = 0; i < assets->len; i++)
        if (g_hash_table_contains(names->options, assets->pdata[i]))
            give_id(names, assets->pdata[i]);
    return names;
}

void names_free(name_table *names) {
    GHashTable *tables[] = {names->entries, names->options, names->by_key, names->ids,
                            names->settled};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) g_hash_table_unref(tables[i]);
    g_free(names->here);
    g_free(names->root);
    g_free(names);
}

/* A level's text cannot be corrected on a player's machine, so there the lock has the last word. */
static asset *meaning_in_data(const name_entry *entry) {
    return !entry ? NULL : entry->holder ? entry->holder : entry->winner;
}

/* In C, a name that a new file would take from an old one is ambiguous as well. */
static asset *meaning_in_code(const name_entry *entry) {
    if (!entry || !entry->holder || entry->holder == entry->winner) return meaning_in_data(entry);
    return entry->claims->len == 0 || entry->cost >= YIELDING ? entry->holder : NULL;
}

asset *names_meaning(const name_table *names, const char *name) {
    return meaning_in_code(g_hash_table_lookup(names->entries, name));
}

static const char *best_name(const name_table *names, const asset *owner) {
    const GPtrArray *options = g_hash_table_lookup(names->options, owner);
    for (guint i = 0; i < options->len; i++)
        if (names_meaning(names, options->pdata[i]) == owner) return options->pdata[i];
    return owner->spelling;
}

static char *trouble_of(const name_table *names, const char *name, const name_entry *entry) {
    enum { MOST_CHOICES = 12 };
    if (!entry || (entry->claims->len == 0 && !entry->ruin)) return NULL;
    if (entry->claims->len == 0) {
        entry->ruin->used = true;
        return g_strdup_printf("%s cannot be used: %s", name, entry->ruin->error);
    }
    g_autoptr(GPtrArray) choices = g_ptr_array_copy(entry->claims, NULL, NULL);
    if (entry->holder && !g_ptr_array_find(choices, entry->holder, NULL))
        g_ptr_array_add(choices, entry->holder);
    GString *text = g_string_new(name);
    g_string_append(text, " could mean more than one file; write ");
    for (guint i = 0; i < MIN(choices->len, MOST_CHOICES); i++) {
        const asset *choice = choices->pdata[i];
        g_string_append_printf(text, "%s%s for %s",
                               i == 0                  ? ""
                               : i + 1 == choices->len ? " or "
                                                       : ", ",
                               best_name(names, choice), choice->path);
    }
    if (choices->len > MOST_CHOICES)
        g_string_append_printf(text, ", or one of %u more", choices->len - MOST_CHOICES);
    return g_string_free(text, false);
}

static asset *keep_meaning(name_table *names, const char *name, asset *meant) {
    if (meant && !entry_for(names, name)->is_locked) lock_name(names, name, meant, false);
    return meant;
}

char *names_use_in_code(name_table *names, const char *name) {
    name_entry *entry = g_hash_table_lookup(names->entries, name);
    asset *meant = keep_meaning(names, name, meaning_in_code(entry));
    if (!meant) return trouble_of(names, name, entry);
    entry->in_code = meant->used = true;
    return NULL;
}

static char *name_in_data(const name_table *names, const char *prefix, const char *spelled) {
    bool is_whole = g_str_has_prefix(spelled, prefix) && !entry_of(names, prefix, spelled);
    return is_whole ? g_strdup(spelled) : g_strconcat(prefix, "_", spelled, NULL);
}

asset *names_find(name_table *names, const char *prefix, const char *spelled) {
    g_autofree char *name = name_in_data(names, prefix, spelled);
    return keep_meaning(names, name, meaning_in_data(g_hash_table_lookup(names->entries, name)));
}

char *names_trouble(const name_table *names, const char *prefix, const char *spelled) {
    g_autofree char *name = name_in_data(names, prefix, spelled);
    const name_entry *entry = g_hash_table_lookup(names->entries, name);
    return meaning_in_data(entry) ? NULL : trouble_of(names, name, entry);
}

/* The assets at `path` from `folder`, if that is under assets/. After `#` comes a label. */
static const GPtrArray *assets_at(const name_table *names, const char *folder, const char *path) {
    g_autofree char *full = path_full(path, folder);
    const char *rest = g_str_has_prefix(full, names->root) ? full + strlen(names->root) : "";
    if (*rest != '/') return NULL;
    g_autofree char *key = naming_key(rest + 1, NULL);
    const GPtrArray *found = g_hash_table_lookup(names->by_key, key);
    char *label = strrchr(rest, '#');
    if (found || !label) return found;
    *label++ = '\0';
    g_autofree char *inner_key = naming_key(rest + 1, label);
    return g_hash_table_lookup(names->by_key, inner_key);
}

static bool is_claimed(const name_table *names, const char *spelled) {
    for (const char *const *prefix = naming_prefixes; *prefix; prefix++)
        if (entry_of(names, *prefix, spelled)) return true;
    return false;
}

/* A property may come from a template or a tileset, whose paths start at its own folder. */
static const asset *asset_by_path(const name_table *names, const asset *user, const char *text) {
    g_autofree char *path = g_strdelimit(g_strdup(text), "\\", '/');
    g_autoptr(GHashTable) tried = texts_set_new();
    const GPtrArray *found = NULL;
    for (guint i = 0; !found && i <= user->inputs->len; i++) {
        char *start = path_folder(i ? user->inputs->pdata[i - 1] : user->path);
        g_autofree char *folder = path_full(start, names->here);
        if (g_hash_table_add(tried, start)) found = assets_at(names, folder, path);
    }
    if (!found) found = assets_at(names, names->root, path);
    for (guint i = 0; found && i < found->len; i++)
        if (((const asset *)found->pdata[i])->spelling) return found->pdata[i];
    return found ? found->pdata[0] : NULL;
}

char *names_spell(const name_table *names, const asset *user, const char *text) {
    g_autofree char *last = naming_of_text(text, false);
    bool may_be_path =
        strchr(text, '#') || (strchr(text, '.') && (!*last || is_claimed(names, last)));
    const asset *found = may_be_path ? asset_by_path(names, user, text) : NULL;
    if (found) {
        g_autofree char *name =
            found->spelling ? g_strdup(found->spelling) : naming_unique("", found->key);
        return g_strdup(strchr(name, '_') + 1);
    }
    g_autofree char *whole = strpbrk(text, "/\\") ? naming_of_text(text, true) : NULL;
    return whole && is_claimed(names, whole) ? g_steal_pointer(&whole) : g_steal_pointer(&last);
}

static void add_if_public(void *name, void *value, void *public) {
    const name_entry *entry = value;
    asset *meant = entry->is_plain || entry->in_code ? meaning_in_code(entry) : NULL;
    if (meant) g_hash_table_insert(public, name, meant);
}

GHashTable *names_public(const name_table *names) {
    GHashTable *public = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_foreach(names->entries, add_if_public, public);
    g_autoptr(GList) owners = g_hash_table_get_keys(names->options);
    for (const GList *owner = owners; owner; owner = owner->next)
        g_hash_table_insert(public, (char *)best_name(names, owner->data), owner->data);
    return public;
}

/* Of two names that hash alike, one that is an id keeps the hash, and otherwise the lower id. */
static void add_id(void *name, void *meant, void *ids) {
    guint hash = ph_hash_name(name), id = ph_hash_name(((const asset *)meant)->spelling);
    guint other = GPOINTER_TO_UINT(g_hash_table_lookup(ids, GUINT_TO_POINTER(hash)));
    if (!other || id == hash || (other != hash && id < other))
        g_hash_table_insert(ids, GUINT_TO_POINTER(hash), GUINT_TO_POINTER(id));
}

static void add_id_if_held(void *name, void *entry, void *ids) {
    if (((name_entry *)entry)->holder) add_id(name, ((name_entry *)entry)->holder, ids);
}

GHashTable *names_ids(const name_table *names) {
    g_autoptr(GHashTable) public = names_public(names);
    GHashTable *ids = g_hash_table_new(NULL, NULL);
    g_hash_table_foreach(public, add_id, ids);
    g_hash_table_foreach(names->entries, add_id_if_held, ids);
    return ids;
}
