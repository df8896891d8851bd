#include "fuzz.h"
#include "import/font/font.h"
#include "import/samples.h"
#include "import/sprite/sprite.h"

void fuzz_seeds(void) {
    fuzz_seed_bytes(sample_text(SAMPLE_SHEET));
    fuzz_seed_bytes(sample_text("rect = 0, 0, 2, 1, 1, 1\nrect = 1, 0, 1, 2\nbox = 0, 0, 1, 1"));
    fuzz_seed_bytes(sample_text("[font]\ncell = 2\ncharacters = AB\nproportional = yes"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(ini_file) description = ini_decode("a.ini", bytes, NULL);
    if (!description) return 0;
    g_autoptr(GBytes) picture = sample_png(4, "ab.def..");
    sprite_model_free(sprite_decode("a.png", picture, description, NULL));
    font_model_free(font_decode("a.png", picture, description, NULL, true, NULL));
    return 0;
}
