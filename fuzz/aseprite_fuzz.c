#include "fuzz.h"
#include "import/samples.h"
#include "import/sprite/sprite.h"

void fuzz_seeds(void) {
    fuzz_seed_bytes(sample_tagged(2, 3));
    fuzz_seed_bytes(sample_tilemap(0x501));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    sprite_model_free(sprite_decode("a.ase", bytes, NULL, NULL));
    return 0;
}
