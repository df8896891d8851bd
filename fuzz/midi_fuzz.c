/* Whatever MIDI is accepted must give a valid song, which must be safe to play. */
#include "fuzz.h"

#include "audio/song.h"
#include "import/bank/bank.h"
#include "import/midi/midi.h"

static void check_write(void *context, int address, uint8_t value) {
    (void)context, (void)value;
    g_assert_true(address >= 0 && address < 0x200);
}

void fuzz_seeds(void) {
    static const char file[] = "MThd\0\0\0\x06\0\x01\0\x02\0\x60"
                               "MTrk\0\0\0\x28"
                               "\0\xff\x51\x03\x07\xa1\x20"
                               "\0\xf0\x0a\x41\x10\x42\x12\x40\x11\x15\x02\x18\xf7"
                               "\x10\xff\x06\x09loopStart"
                               "\x60\xb0\x75\0\0\xc1\x13"
                               "MTrk\0\0\0\x22"
                               "\0\xb1\x65\0\0\x64\0\0\x06\x0c\0\x40\x7f"
                               "\0\x91\x3c\x40\x20\x3c\0\0\x99\x26\x7f\x10\xe1\0\x50"
                               "\x81\0\xff\x2f\0\0";
    fuzz_seed(file, sizeof file - 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) contents = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) song = midi_convert("fuzz.mid", contents, &error);
    g_assert_true(!song != !error);
    if (!song) return 0;
    g_assert_true(ph_song_valid(g_bytes_get_data(song, NULL), (uint32_t)g_bytes_get_size(song)));
    g_autoptr(GBytes) bank = bank_default();
    ph_song_player player;
    ph_song_open(&player, g_bytes_get_data(bank, NULL), (ph_opl_port){check_write, NULL, size % 2});
    ph_song_start(&player, g_bytes_get_data(song, NULL), true);
    for (int i = 0; i < 20; i++) ph_song_advance(&player, 100000);
    return 0;
}
