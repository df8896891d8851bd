/* Whatever bank is accepted must be valid, and safe to play on the synthesizer. */
#include "fuzz.h"

#include "audio/opl_song.h"
#include "import/bank/bank.h"

#include <string.h>

/** A header, and then random instruments: any bytes make one. */
static void add_seed(const char *header, size_t header_size, size_t size) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint8_t *file = g_malloc(size);
    for (size_t i = 0; i < size; i++) file[i] = (uint8_t)g_rand_int(random);
    memcpy(file, header, header_size);
    fuzz_seed_bytes(g_bytes_new_take(file, size));
}

void fuzz_seeds(void) {
    add_seed("#OPL_II#", 8, 8 + 175 * 36);
    add_seed("WOPL3-BANK\0\x01\0\0\x01\0\0", 17, 19 + 128 * 62);
    add_seed("WOPL3-BANK\0\x03\0\0\x01\0\x01", 17, 19 + 2 * (34 + 128 * 66));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) contents = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bank = bank_convert("fuzz.wopl", contents, &error);
    g_assert_true(!bank != !error);
    if (!bank) return 0;
    g_assert_true(ph_bank_valid(g_bytes_get_data(bank, NULL), (uint32_t)g_bytes_get_size(bank)));
    static ph_opl_song music;
    ph_opl_song_open(&music, g_bytes_get_data(bank, NULL));
    for (int key = 0; key < PH_SONG_KEYS; key++) {
        music.player.voices.channels[0].program = (uint8_t)key;
        ph_voices_note_on(&music.player.voices, 0, key, 127 - key, false);
        ph_voices_note_on(&music.player.voices, 1, key, key, true);
    }
    int16_t stereo[2 * PH_OPL_BLOCK];
    ph_opl_song_render(&music, stereo, PH_OPL_BLOCK);
    return 0;
}
