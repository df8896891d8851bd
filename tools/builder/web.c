/* A game for the browser is one page. Its program and pack go in as gzip in base64, since a page
 * that is opened from disk or sandboxed may not fetch the files beside it. */
#include "builder/link.h"
#include "common/path.h"

#include <libdeflate.h>

/* Browsers hold no string of 512 MiB, and base64 adds a third. */
enum { MOST_PACK_BYTES = 256 << 20, GZIP_EFFORT = 6 };

static char *gzip_in_base64(GBytes *bytes) {
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(GZIP_EFFORT);
    size_t size = g_bytes_get_size(bytes), bound = libdeflate_gzip_compress_bound(compressor, size);
    g_autofree guchar *packed = g_malloc(bound);
    size = libdeflate_gzip_compress(compressor, g_bytes_get_data(bytes, NULL), size, packed, bound);
    libdeflate_free_compressor(compressor);
    return g_base64_encode(packed, size);
}

bool web_write_page(const toolchain *tools, const link_request *request, const char *wasm,
                    GError **error) {
    g_autofree char *path = path_join(tools->engine, "page.html");
    g_autofree char *blank = NULL;
    if (!g_file_get_contents(path, &blank, NULL, error)) return false;
    g_autoptr(GBytes) program = source_read(wasm, error);
    g_autoptr(GBytes) pack = program ? source_read(request->pack, error) : NULL;
    if (!pack) return false;
    if (g_bytes_get_size(pack) > MOST_PACK_BYTES)
        return mistake(error, request->pack, 0,
                       "the assets take %zu bytes, and a page holds at most 256 MiB; shorten the "
                       "music, or store it as Ogg Vorbis",
                       g_bytes_get_size(pack));
    g_autofree char *program_text = gzip_in_base64(program);
    g_autofree char *pack_text = gzip_in_base64(pack);
    g_autofree char *name = g_markup_escape_text(request->name, -1);
    g_autoptr(GString) page = g_string_new(blank);
    g_string_replace(page, "@PROGRAM@", program_text, 1);
    g_string_replace(page, "@PACK@", pack_text, 1);
    g_string_replace(page, "@NAME@", name, 1);
    return files_remake(request->program, page->str, page->len, error);
}
