#include "library.h"

#include "common/path.h"
#include "file.h"
#include "level/model/tiles.h"

tiled_library *tiled_library_new(void) {
    tiled_library *library = g_new(tiled_library, 1);
    *library = (tiled_library){
        g_ptr_array_new_with_free_func((GDestroyNotify)tiled_node_free),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)level_image_free),
        g_hash_table_new(g_str_hash, g_str_equal)};
    return library;
}

void tiled_library_free(tiled_library *library) {
    g_hash_table_unref(library->classes);
    g_hash_table_unref(library->images);
    g_hash_table_unref(library->references);
    g_ptr_array_unref(library->files);
    g_free(library);
}

static tiled_node *read_once(tiled_library *library, const char *path, GError **error) {
    g_autofree char *full = path_full(path, NULL);
    tiled_node *root = g_hash_table_lookup(library->references, full);
    if (!root && (root = tiled_read(path, error))) {
        g_ptr_array_add(library->files, root);
        g_hash_table_insert(library->references, g_steal_pointer(&full), root);
    }
    return root;
}

tiled_node *tiled_library_file(tiled_library *library, const tiled_node *user, const char *written,
                               const char *root_name, GError **error) {
    g_autofree char *key = g_strjoin("\n", user->file, written, NULL);
    tiled_node *root = g_hash_table_lookup(library->references, key);
    if (!root) {
        g_autofree char *path = level_find_file(tiled_source_of(user), written, error);
        root = path ? read_once(library, path, error) : NULL;
        if (!root) return NULL;
        g_hash_table_insert(library->references, g_steal_pointer(&key), root);
    }
    if (!root_name || tiled_is(root, root_name)) return root;
    mistake(error, user->file, user->line, "\"%s\" is not a %s; choose one in Tiled", written,
            root_name);
    return NULL;
}

/* The base64 of a picture that is inside the file, or NULL. */
static const char *embedded_text(const tiled_node *image) {
    const char *source = tiled_get(image, "source", "");
    if (g_str_has_prefix(source, "data:") && strchr(source, ',')) return strchr(source, ',') + 1;
    const tiled_node *data = tiled_child(image, "data");
    return data && data->text && !*source ? data->text->str : NULL;
}

level_image *tiled_library_image(tiled_library *library, const tiled_node *owner) {
    const tiled_node *node = tiled_child(owner, "image");
    const char *embedded = embedded_text(node), *source = tiled_get(node, "source", "");
    if (!embedded && !*source) return NULL;
    g_autofree char *key = g_strjoin("\n", node->file, embedded ? embedded : source,
                                     tiled_get(node, "trans", ""), NULL);
    level_image *image = g_hash_table_lookup(library->images, key);
    if (image) return image;
    image = g_new0(level_image, 1);
    image->key_color = tiled_color(node, "trans", 0);
    image->path = embedded ? g_strdup(node->file)
                           : level_find_file(tiled_source_of(node), source, &image->error);
    if (embedded) {
        gsize size = 0;
        guchar *decoded = g_base64_decode(embedded, &size);
        image->bytes = g_bytes_new_take(decoded, size);
    }
    g_hash_table_insert(library->images, g_steal_pointer(&key), image);
    return image;
}
