/* A DOS program is three parts end to end: the stub that DOS loads (platform/dos/stub.asm), the
 * 32-bit image (platform/dos/image.ld), and the pack. */
#include "builder/link.h"
#include "common/path.h"

#include <string.h>

/* Offsets of 32-bit numbers: two in the stub, and one in the image. */
enum { STUB_SIZE = 4096, PACK_OFFSET_AT = 72, PACK_SIZE_AT = 76, MEMORY_SIZE_AT = 4 };

static void put_number(GByteArray *file, size_t offset, size_t value) {
    uint32_t stored = GUINT32_TO_LE((uint32_t)value);
    memcpy(file->data + offset, &stored, sizeof stored);
}

static bool append_file(GByteArray *file, const char *path, GError **error) {
    g_autoptr(GBytes) part = source_read(path, error);
    if (!part) return false;
    g_byte_array_append(file, g_bytes_get_data(part, NULL), (guint)g_bytes_get_size(part));
    return true;
}

bool dos_write_program(const toolchain *tools, const link_request *request, const char *image,
                       GError **error) {
    g_autofree char *stub = path_join(tools->engine, "stub.bin");
    g_autoptr(GByteArray) file = g_byte_array_new();
    if (!append_file(file, stub, error) || !append_file(file, image, error)) return false;
    size_t pack_offset = file->len;
    if (!append_file(file, request->pack, error)) return false;
    put_number(file, PACK_OFFSET_AT, pack_offset);
    put_number(file, PACK_SIZE_AT, file->len - pack_offset);
    return files_remake(request->program, file->data, file->len, error);
}

size_t dos_program_memory(GBytes *program) {
    uint32_t size = 0;
    const void *stored = g_bytes_get_region(program, sizeof size, STUB_SIZE + MEMORY_SIZE_AT, 1);
    if (stored) memcpy(&size, stored, sizeof size);
    return GUINT32_FROM_LE(size);
}

char *dos_program_name(const char *name) {
    GString *stem = g_string_new(NULL);
    for (; *name && stem->len < 8; name++)
        if (g_ascii_isalnum(*name)) g_string_append_c(stem, g_ascii_toupper(*name));
    if (stem->len == 0 || path_name_is_reserved(stem->str)) g_string_append(stem, "GAME");
    return g_string_free(g_string_append(stem, ".EXE"), false);
}
