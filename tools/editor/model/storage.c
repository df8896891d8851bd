#include "editor/model/storage.h"

#include "common/intern.h"
#include "editor/model/tilesets.h"
#include "import/tiled/file.h"
#include "packer/files.h"

#include <glib/gstdio.h>

/* A draft is a list of paths, each with its file's bytes. Before each comes an entry called
 * BASE_ENTRY, with the checksum of that file's base; but the first release did not write those. */
#define DRAFT_TYPE G_VARIANT_TYPE("a(ayay)")
#define BASE_ENTRY "base"

typedef struct tracked_file {
    tiled_node *root;
    char *path;
    char *base, *clean; /* The checksums of its base, and of how it printed when last saved. */
    int64_t size, time; /* As they were when it was last compared with its base. */
} tracked_file;

static void file_clear(void *data) {
    tracked_file *file = data;
    g_free(file->path);
    g_free(file->base);
    g_free(file->clean);
}

static GBytes *printed(const tracked_file *file) {
    return tiled_print(file->root, tiled_is_json(file->path));
}

static void set_checksum(char **checksum, GBytes *bytes) {
    g_free(*checksum);
    *checksum = tiled_checksum(bytes);
}

static bool has_checksum(GBytes *bytes, const char *checksum) {
    g_autofree char *found = bytes ? tiled_checksum(bytes) : NULL;
    return g_strcmp0(found, checksum) == 0;
}

/* The file as it would be saved, or NULL if the editor has not changed it. */
static GBytes *changed_bytes(const tracked_file *file) {
    g_autoptr(GBytes) bytes = printed(file);
    return has_checksum(bytes, file->clean) ? NULL : g_steal_pointer(&bytes);
}

static bool disk_has_base(const tracked_file *file) {
    g_autoptr(GBytes) bytes = source_read(file->path, NULL);
    return has_checksum(bytes, file->base);
}

static bool has_conflict(const tracked_file *file) {
    if (disk_has_base(file) || !source_exists(file->path)) return false;
    g_autoptr(GBytes) bytes = changed_bytes(file);
    return bytes;
}

void storage_track(document *level) {
    if (!level->files) {
        level->files = g_array_new(false, false, sizeof(tracked_file));
        g_array_set_clear_func(level->files, file_clear);
        g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, level->path, -1);
        level->draft = path_from_system(g_strdup_printf(
            "%s/phosphor/drafts/%s-%08x", g_get_user_state_dir(), name, g_random_int()));
    }
    while (level->files->len < level->library->files->len) {
        tiled_node *root = level->library->files->pdata[level->files->len];
        tracked_file file = {root, path_full(root->file, NULL), .base = g_strdup(root->checksum)};
        g_autoptr(GBytes) bytes = printed(&file);
        set_checksum(&file.clean, bytes);
        g_array_append_val(level->files, file);
    }
}

GHashTable *storage_unsaved(const document *level) {
    GHashTable *unsaved =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    ARRAY_EACH (const tracked_file, file, level->files) {
        GBytes *bytes = file->root == level->map ? printed(file) : changed_bytes(file);
        if (bytes) g_hash_table_insert(unsaved, g_strdup(file->path), bytes);
    }
    return unsaved;
}

static bool write_file(const char *path, GBytes *bytes, GError **error) {
    if (system_status(path).is_read_only)
        return mistake(error, path, 0, "this file is read-only; allow writing, and save again");
    return files_replace(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

const char *storage_conflict(const document *level) {
    ARRAY_EACH (const tracked_file, file, level->files)
        if (has_conflict(file)) return file->path;
    return NULL;
}

bool document_save(document *level, GError **error) {
    ARRAY_EACH (const tracked_file, file, level->files)
        if (has_conflict(file))
            return mistake(
                error, file->path, 0,
                "another program has changed this file; save again, and choose a version");
    g_autoptr(GHashTable) unsaved = storage_unsaved(level);
    ARRAY_EACH (tracked_file, file, level->files) {
        GBytes *bytes = g_hash_table_lookup(unsaved, file->path);
        if (!bytes || (source_exists(file->path) && !disk_has_base(file))) continue;
        if (!write_file(file->path, bytes, error)) return false;
        set_checksum(&file->base, bytes);
        set_checksum(&file->clean, bytes);
    }
    level->saved_position = history_position(level->edits);
    draft_remove(level);
    return true;
}

bool document_is_changed(const document *level) {
    return level->saved_position != history_position(level->edits);
}

/* Writes a new file, whose name is `path` with `tag` put in at `split`, and a number if need be. */
static bool write_beside(const char *path, size_t split, const char *tag, GBytes *bytes,
                         GError **error) {
    for (int number = 1;; number++) {
        g_autofree char *count = number > 1 ? g_strdup_printf(".%d", number) : g_strdup("");
        g_autofree char *copy =
            g_strdup_printf("%.*s%s%s%s", (int)split, path, count, tag, path + split);
        if (!source_exists(copy)) return write_file(copy, bytes, error);
    }
}

bool storage_resolve(document *level, bool keep_theirs, GError **error) {
    ARRAY_EACH (tracked_file, file, level->files) {
        if (!has_conflict(file)) continue;
        g_autoptr(GBytes) bytes = keep_theirs ? printed(file) : source_read(file->path, error);
        const char *ending = strrchr(strrchr(file->path, '/'), '.');
        size_t split = strlen(file->path) - (keep_theirs && ending ? strlen(ending) : 0);
        if (!bytes ||
            !write_beside(file->path, split, keep_theirs ? ".mine" : ".orig", bytes, error))
            return false;
        set_checksum(keep_theirs ? &file->clean : &file->base, bytes);
    }
    return true;
}

/* Sizes and times only save reading each file every second. Saving never relies on them. */
const char *storage_changed_outside(document *level) {
    ARRAY_EACH (tracked_file, file, level->files) {
        file_status now = system_status(file->path);
        if (now.size == file->size && now.changed == file->time) continue;
        file->size = now.size;
        file->time = now.changed;
        if (!disk_has_base(file)) return file->path;
    }
    return NULL;
}

bool draft_write(const document *level, GError **error) {
    GVariantBuilder list;
    g_variant_builder_init(&list, DRAFT_TYPE);
    ARRAY_EACH (const tracked_file, file, level->files) {
        g_autoptr(GBytes) bytes = changed_bytes(file);
        g_variant_builder_add(&list, "(^ay^ay)", BASE_ENTRY, file->base);
        if (bytes)
            g_variant_builder_add(&list, "(^ay@ay)", file->path,
                                  g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, true));
    }
    g_autoptr(GVariant) draft = g_variant_ref_sink(g_variant_builder_end(&list));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(draft);
    g_autofree char *folder = path_folder(level->draft);
    g_mkdir_with_parents(folder, 0700);
    return write_file(level->draft, bytes, error);
}

void draft_remove(const document *level) {
    g_remove(level->draft);
}

char *draft_find(const document *level) {
    g_autofree char *folder = path_folder(level->draft);
    g_autofree char *stem =
        g_strndup(level->draft, (gsize)(strrchr(level->draft, '-') - level->draft));
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    char *latest = NULL;
    int64_t newest = 0;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = path_join(folder, name);
        if (!g_str_has_prefix(path, stem) || strchr(name, '.') || strcmp(path, level->draft) == 0 ||
            system_status(path).modified <= newest)
            continue;
        newest = system_status(path).modified;
        g_free(latest);
        latest = g_steal_pointer(&path);
    }
    return latest;
}

/* Makes `root` the same as `wanted`. */
static void replace_tree(history *edits, tiled_node *root, const tiled_node *wanted) {
    while (root->children->len)
        history_remove(edits, root, root->children->pdata[root->children->len - 1]);
    TILED_EACH (child, wanted) history_insert(edits, root, NULL, tiled_node_copy(child));
    for (guint i = root->attributes->len; i-- > 0;) {
        const char *name = g_array_index(root->attributes, tiled_attribute, i).name;
        if (!tiled_get(wanted, name, NULL)) history_set(edits, root, name, NULL);
    }
    ARRAY_EACH (const tiled_attribute, next, wanted->attributes)
        history_set(edits, root, next->name, next->value);
}

/* The file takes the draft's base, so that what others have saved since then is a conflict. */
static bool recover_file(document *level, const char *path, GBytes *bytes, const char *base,
                         GError **error) {
    tiled_node *root = strcmp(path, level->path) == 0
                           ? level->map
                           : tiled_library_file(level->library, level->map, path, "tileset", error);
    g_autoptr(tiled_node) wanted = root ? tiled_parse(bytes, root->file, error) : NULL;
    if (!wanted) return false;
    g_autoptr(level_model) checked =
        root == level->map ? tiled_read_model(wanted, level->library, error) : NULL;
    if (root == level->map && !(checked && document_can_edit(checked, error))) return false;
    storage_track(level);
    replace_tree(level->edits, root, wanted);
    ARRAY_EACH (tracked_file, file, level->files) {
        if (file->root != root) continue;
        g_free(file->base);
        file->base = g_strdup(base);
        file->size = -1;
    }
    return true;
}

bool draft_recover(document *level, const char *draft, GError **error) {
    g_autoptr(GBytes) bytes = source_read(draft, error);
    if (!bytes) return false;
    g_autoptr(GVariant) entries =
        g_variant_ref_sink(g_variant_new_from_bytes(DRAFT_TYPE, bytes, false));
    bool whole =
        g_variant_n_children(entries) ||
        mistake(error, level->path, 0, "the unsaved work is damaged; carry on from the last save");
    const char *base = "unknown";
    for (gsize i = 0; whole && i < g_variant_n_children(entries); i++) {
        const char *path = NULL;
        g_autoptr(GVariant) contents = NULL;
        g_variant_get_child(entries, i, "(^&ay@ay)", &path, &contents);
        g_autoptr(GBytes) saved = g_variant_get_data_as_bytes(contents);
        if (strcmp(path, BASE_ENTRY) == 0)
            base = text_intern(g_variant_get_bytestring(contents));
        else
            whole = recover_file(level, path, saved, base, error);
    }
    if (!whole) history_cancel(level->edits);
    document_commit(level, "Recover");
    if (whole) tilesets_renumber(level);
    document_refresh(level);
    if (!whole || !draft_write(level, error)) return false;
    g_remove(draft);
    return true;
}
