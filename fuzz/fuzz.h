/* What a fuzz target includes. It defines LLVMFuzzerTestOneInput, and may define fuzz_seeds.
 *
 *     FUZZ_SEEDS=seeds build/sanitize/fuzz/picture_fuzz seeds -max_total_time=60
 */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerInitialize(int *count, char ***arguments);

/** Makes valid inputs with fuzz_seed. It is called at the start if FUZZ_SEEDS names a folder. */
void fuzz_seeds(void) __attribute__((weak));

/** Writes an input to that folder. */
void fuzz_seed(const void *data, size_t size);

/** The same for bytes, which it frees. */
void fuzz_seed_bytes(GBytes *bytes);

#endif
