#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for memfd_create */
#include "fuzz.h"
#include "platform/hosted/hosted.h"
#include "runtime/replay.h"

#include <sys/mman.h>
#include <unistd.h>

static char path[32];
static int file;

static void put(const void *data, size_t size) {
    if (!file) g_snprintf(path, sizeof path, "/proc/self/fd/%d", file = memfd_create("replay", 0));
    if (ftruncate(file, 0) != 0 || pwrite(file, data, size, 0) != (ssize_t)size) abort();
}

void fuzz_seeds(void) {
    static ph_replay replay;
    put("", 0);
    if (!ph_replay_create(&replay, path, &(ph_replay_start){.seed = 7}, "saves", 5)) abort();
    ph_replay_add_state(&replay, "state", 5);
    for (uint32_t tick = 0; tick < 100; tick++)
        ph_replay_add_input(&replay, (ph_input){.held = tick});
    ph_replay_add_hash(&replay, 1);
    ph_replay_finish(&replay);
    g_autoptr(GMappedFile) written = g_mapped_file_new(path, FALSE, NULL);
    fuzz_seed_bytes(g_mapped_file_get_bytes(written));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static ph_replay replay;
    put(data, size);
    if (!ph_replay_open(&replay, path)) return 0;
    for (uint32_t tick = 0, hash = 0; tick < MIN(replay.header.ticks, 1000); tick++) {
        ph_replay_input(&replay, tick);
        ph_replay_hash(&replay, tick + 1, &hash);
    }
    ph_replay_close(&replay);
    return 0;
}
