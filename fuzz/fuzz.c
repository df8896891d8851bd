#include "fuzz.h"

#include <phosphor/log.h>

void fuzz_seed(const void *data, size_t size) {
    static int count;
    g_autofree char *path = g_strdup_printf("%s/seed-%d", g_getenv("FUZZ_SEEDS"), count++);
    if (!g_file_set_contents(path, data, (gssize)size, NULL)) g_error("cannot write %s", path);
}

void fuzz_seed_bytes(GBytes *bytes) {
    fuzz_seed(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_bytes_unref(bytes);
}

int LLVMFuzzerInitialize(int *count G_GNUC_UNUSED, char ***arguments G_GNUC_UNUSED) {
    ph_log_set_level(PH_LOG_ERROR);
    if (fuzz_seeds && g_getenv("FUZZ_SEEDS")) fuzz_seeds();
    return 0;
}
