#include "fuzz.h"
#include "import/picture/picture.h"
#include "import/samples.h"
#include "import/sprite/sprite.h"

void fuzz_seeds(void) {
    fuzz_seed_bytes(sample_png(2, "ab.d"));
    fuzz_seed_bytes(sample_jpeg(6));
    fuzz_seed_bytes(sample_bmp(2, 2));
    fuzz_seed_bytes(sample_gif());
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    picture_unref(picture_decode("a.png", bytes, NULL));
    if (picture_may_move(bytes)) sprite_model_free(sprite_decode("a.gif", bytes, NULL, NULL));
    return 0;
}
