/* The resources of a Windows program, in the .res format that lld reads. A resource compiler would
 * be one more program to install. Microsoft documents the layouts as RESOURCEHEADER, RESDIR and
 * VS_VERSIONINFO. All are little-endian, and each part starts at a multiple of four bytes. */
#include "builder/link.h"

#include <string.h>

enum { RT_ICON = 3, RT_GROUP_ICON = 14, RT_VERSION = 16, RT_MANIFEST = 24 };
enum { US_ENGLISH = 0x409, UTF16 = 1200 };

#define PUT(out, ...)                                                                              \
    put_words(out, (const uint16_t[]){__VA_ARGS__}, sizeof((uint16_t[]){__VA_ARGS__}) / 2)

static void put_words(GByteArray *out, const uint16_t *words, size_t count) {
    g_byte_array_append(out, (const guint8 *)words, (guint)count * 2);
}

static void align(GByteArray *out) {
    g_byte_array_append(out, (const guint8[4]){0}, -out->len % 4);
}

/* The resource `id` of `type`. Its header has two sizes, those two numbers, and a language. */
static void put_resource(GByteArray *out, uint16_t type, uint16_t id, const void *data,
                         size_t size) {
    PUT(out, (uint16_t)size, (uint16_t)(size >> 16), 32, 0, 0xffff, type, 0xffff, id);
    PUT(out, 0, 0, 0, type ? US_ENGLISH : 0, 0, 0, 0, 0);
    align(g_byte_array_append(out, data, (guint)size));
}

/* An .ico file is a directory and then pictures. Each picture becomes a resource, and the directory
 * another, with the picture's id in place of its offset. */
static bool put_icon(GByteArray *out, const char *path, GError **error) {
    typedef struct icon_entry {
        uint16_t form[4];
        uint32_t size, offset;
    } icon_entry;
    g_autoptr(GBytes) file = source_read(path, error);
    if (!file) return false;
    const uint16_t *head = g_bytes_get_region(file, sizeof *head, 0, 3);
    uint16_t count = head && head[0] == 0 && head[1] == 1 ? head[2] : 0, done = 0;
    const uint8_t *entries = g_bytes_get_region(file, sizeof(icon_entry), 3 * sizeof *head, count);
    g_autoptr(GByteArray) directory = g_byte_array_new();
    PUT(directory, 0, 1, count);
    while (entries && done < count) {
        icon_entry entry;
        memcpy(&entry, entries + done * sizeof entry, sizeof entry);
        const void *picture = g_bytes_get_region(file, 1, entry.offset, entry.size);
        if (!picture) break;
        put_resource(out, RT_ICON, ++done, picture, entry.size);
        g_byte_array_append(directory, (const guint8 *)&entry, offsetof(icon_entry, offset));
        PUT(directory, done);
    }
    put_resource(out, RT_GROUP_ICON, 1, directory->data, directory->len);
    return (count > 0 && done == count) ||
           mistake(error, path, 0, "this is not a whole .ico file; export it again in that format");
}

static size_t put_text(GByteArray *out, const char *text) {
    glong length = 0;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree gunichar2 *wide = g_utf8_to_utf16(valid, -1, NULL, &length, NULL);
    put_words(out, wide, (size_t)length + 1);
    return (size_t)length + 1;
}

/* Version information is a tree. A node is its size, its value's size, whether that is text, its
 * key, its value and its children. */
static guint open_node(GByteArray *out, const char *key, uint16_t value_size, bool is_text) {
    align(out);
    guint start = out->len;
    PUT(out, 0, value_size, is_text);
    put_text(out, key);
    align(out);
    return start;
}

static void close_node(GByteArray *out, guint start) {
    memcpy(out->data + start, &(uint16_t){(uint16_t)(out->len - start)}, sizeof(uint16_t));
}

static void put_text_node(GByteArray *out, const char *key, const char *text) {
    guint node = open_node(out, key, 0, true);
    uint16_t length = (uint16_t)put_text(out, text);
    memcpy(out->data + node + sizeof length, &length, sizeof length);
    close_node(out, node);
}

static void put_version(GByteArray *out, const char *title) {
    /* VS_FIXEDFILEINFO: its signature and version, and then an application for 32-bit Windows. */
    static const uint32_t fixed[13] = {0xfeef04bd, 0x10000, [8] = 4, [9] = 1};
    g_autoptr(GByteArray) tree = g_byte_array_new();
    guint root = open_node(tree, "VS_VERSION_INFO", sizeof fixed, false);
    g_byte_array_append(tree, (const guint8 *)fixed, sizeof fixed);

    guint strings = open_node(tree, "StringFileInfo", 0, true);
    guint table = open_node(tree, "040904b0", 0, true);
    put_text_node(tree, "FileDescription", title);
    put_text_node(tree, "ProductName", title);
    close_node(tree, table);
    close_node(tree, strings);

    guint variables = open_node(tree, "VarFileInfo", 0, true);
    guint translation = open_node(tree, "Translation", 4, false);
    PUT(tree, US_ENGLISH, UTF16);
    close_node(tree, translation);
    close_node(tree, variables);
    close_node(tree, root);
    put_resource(out, RT_VERSION, 1, tree->data, tree->len);
}

bool windows_write_resources(const toolchain *tools, const link_request *request, const char *path,
                             GError **error) {
    g_autofree char *manifest_path = g_strconcat(tools->home, "/cmake/windows/game.manifest", NULL);
    g_autofree char *icon = files_find(request->project, "icon.ico");
    if (!icon) icon = g_strconcat(tools->home, "/cmake/windows/icon.ico", NULL);
    g_autoptr(GBytes) manifest = source_read(manifest_path, error);
    g_autoptr(GBytes) pack = manifest ? source_read(request->pack, error) : NULL;
    if (!pack) return false;

    g_autoptr(GByteArray) out = g_byte_array_new();
    put_resource(out, 0, 0, NULL, 0); /* An empty resource marks the format. */
    put_resource(out, RT_MANIFEST, 1, g_bytes_get_data(manifest, NULL), g_bytes_get_size(manifest));
    put_version(out, link_pack_settings(pack).title);
    return put_icon(out, icon, error) && files_remake(path, out->data, out->len, error);
}
