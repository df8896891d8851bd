#include "fuzz.h"
#include "import/font/font.h"
#include "import/font_samples.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static char *folder, *page;

void fuzz_seeds(void) {
    fuzz_seed_bytes(sample_text(SAMPLE_BDF));
    fuzz_seed_bytes(sample_pixel_font(128, 0));
    fuzz_seed_bytes(sample_text(SAMPLE_BMFONT_TEXT));
    fuzz_seed_bytes(sample_text(SAMPLE_BMFONT_XML));
    fuzz_seed_bytes(sample_bmfont_binary());
}

static void remove_page(void) {
    g_remove(page);
    g_rmdir(folder);
}

static void write_page(void) {
    folder = g_dir_make_tmp("font-fuzz-XXXXXX", NULL);
    page = g_build_filename(folder, "a page.png", NULL);
    g_autoptr(GBytes) png = sample_png(4, SAMPLE_PAGE);
    g_file_set_contents(page, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png), NULL);
    atexit(remove_page);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!folder) write_page();
    g_autofree char *bmfont = g_build_filename(folder, "a.fnt", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(ini_file) blank = ini_blank("a.ini");
    font_model_free(font_decode("a.bdf", bytes, blank, "€", true, NULL));
    font_model_free(font_decode(bmfont, bytes, blank, NULL, true, NULL));
    return 0;
}
