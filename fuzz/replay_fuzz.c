/* An input is a replay. It is opened as it is, and then given a true checksum and played and drawn
 * by the game in tests/runtime/sampler, from whatever state it carries. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for memfd_create */
#include "audio/audio.h"
#include "audio/device.h"
#include "base/hash.h"
#include "fuzz.h"
#include "platform/headless/headless.h"
#include "runtime/render.h"
#include "runtime/sampler.h"
#include "save/save.h"

#include <setjmp.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

static char path[32], last_line[1024];
static int file;
static jmp_buf stopped;

static void put(const void *data, size_t size) {
    if (ftruncate(file, 0) != 0 || pwrite(file, data, size, 0) != (ssize_t)size) abort();
}

static void note_line(ph_log_level level G_GNUC_UNUSED, const char *line) {
    g_strlcpy(last_line, line, sizeof last_line);
}

/* Only a script knows its waits, and only play shows how large a scale makes a circle. */
static void stop(int status G_GNUC_UNUSED) {
    if (strstr(last_line, "this script cannot go on") || strstr(last_line, "a radius over"))
        longjmp(stopped, 1);
    (void)fprintf(stderr, "%s\n", last_line);
    abort();
}

static void start_once(void) {
    if (file) return;
    g_snprintf(path, sizeof path, "/proc/self/fd/%d", file = memfd_create("replay", 0));
    ph_hosted_listen(note_line);
    ph_hosted_use_embedded_pack();
    ph_headless = (ph_headless_machine){.on_exit = stop, .audio = {.rate = 4000, .channels = 2}};
    if (!ph_game_load(NULL) || !ph_audio_start(&(ph_audio_setup){&ph_running.pack, .device = true}))
        abort();
}

static void seed_from_file(void) {
    char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL)) abort();
    fuzz_seed_bytes(g_bytes_new_take(bytes, size));
}

void fuzz_seeds(void) {
    start_once();
    ph_simulation_start(7, "yard");
    for (uint32_t tick = 0; tick < SAMPLER_LENGTH; tick += 13) {
        sampler_play_until(tick);
        if (!sampler_save(path)) abort();
        seed_from_file();
    }
    ph_records_set_all(&ph_saves()->start, &ph_saves()->changes);
    if (!ph_simulation_record(
            path, 7, NULL, (ph_input[]){{.held = 1}, {.stick_x = 9, .wheel = 1, .typed = "A"}}, 2))
        abort();
    seed_from_file();
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

/* A state whose bytes have shifted is refused at once, so most changes leave them in place. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    static const int32_t edges[] = {0, 1, 5, -1, -PH_ONE, 1 << 30, INT32_MAX, INT32_MIN};
    ph_stream dice = ph_stream_from(seed);
    if (size < sizeof edges || seed % 8 == 0) return LLVMFuzzerMutate(data, size, most);
    uint8_t *at = data + ph_stream_range(&dice, 0, (int32_t)(size - sizeof *edges));
    if (seed % 2)
        memcpy(at, &edges[ph_stream_range(&dice, 0, PH_COUNT(edges) - 1)], sizeof *edges);
    else
        LLVMFuzzerMutate(at, sizeof *edges, sizeof *edges);
    return size;
}

static void put_with_true_checksum(const uint8_t *data, size_t size) {
    ph_replay_header header;
    if (size < sizeof header) return;
    memcpy(&header, data, sizeof header);
    uint64_t at = sizeof header + (uint64_t)header.saves_size;
    uint32_t state_size = 0;
    if (at + sizeof state_size > size) return;
    uint32_t hash = ph_hash_bytes(PH_HASH_START, data + sizeof header, header.saves_size);
    if (header.version != PH_REPLAY_WITHOUT_STATE) {
        memcpy(&state_size, data + at, sizeof state_size);
        at += sizeof state_size + state_size;
        if (at > size) return;
        hash = ph_hash_bytes(hash, data + at - state_size, state_size);
    }
    for (; at + sizeof(ph_replay_entry) <= size; at += sizeof(ph_replay_entry))
        hash = ph_hash_bytes(hash, data + at, sizeof(ph_replay_entry));
    header.checksum = ph_hash_bytes(hash, &header, offsetof(ph_replay_header, checksum));
    if (pwrite(file, &header, sizeof header, 0) != sizeof header) abort();
}

static void play(void) {
    if (!ph_game_play_back(path) || !ph_game_begin(0, NULL, NULL)) return;
    for (int tick = 0; tick < SAMPLER_REPLAY_TICKS; tick++) {
        if (tick % 5 == 0) {
            ph_render(PH_ONE / 3);
            ph_rendered_frame();
        }
        ph_game_tick(&(ph_inputs){0});
        ph_audio_render((int16_t[16]){0}, 8);
    }
    ph_simulation_hash();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    start_once();
    put(data, size);
    ph_game_play_back(path);
    ph_game_end();
    put_with_true_checksum(data, size);
    if (setjmp(stopped) == 0) play();
    ph_game_end();
    return 0;
}
