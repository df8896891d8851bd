#include "fuzz.h"
#include "import/font/font.h"
#include "import/samples.h"

void fuzz_seeds(void) {
    fuzz_seed_bytes(sample_text(SAMPLE_BDF));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(ini_file) blank = ini_blank("a.ini");
    font_model_free(font_decode("a.bdf", bytes, blank, "€", true, NULL));
    return 0;
}
