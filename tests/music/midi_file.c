#include "midi_file.h"

#include "import/midi/midi.h"
#include "listen.h"
#include "support/check.h"

static void add_byte(GByteArray *out, size_t value) {
    uint8_t byte = (uint8_t)value;
    g_byte_array_append(out, &byte, 1);
}

static void add_big_endian(GByteArray *out, size_t value, int size) {
    while (size-- > 0) add_byte(out, value >> 8 * size);
}

GBytes *bytes_of(const char *notation) {
    GByteArray *out = g_byte_array_new();
    for (const char *at = notation; *at; at++) {
        if (*at == '\'') {
            while (*++at != '\'') add_byte(out, (uint8_t)*at);
        } else if (*at == '+') {
            size_t ticks = 0;
            while (g_ascii_isdigit(at[1])) ticks = 10 * ticks + (size_t)(*++at - '0');
            for (int shift = 21; shift > 0; shift -= 7)
                if (ticks >> shift) add_byte(out, 0x80 | ticks >> shift);
            add_byte(out, ticks & 0x7f);
        } else if (*at != ' ') {
            int high = g_ascii_xdigit_value(*at++);
            add_byte(out, 16 * (size_t)high + (size_t)g_ascii_xdigit_value(*at));
        }
    }
    return g_byte_array_free_to_bytes(out);
}

GBytes *midi_file(int format, int division, const char *tracks) {
    g_auto(GStrv) parts = g_strsplit(tracks, "|", 0);
    GByteArray *out = g_bytes_unref_to_array(bytes_of("'MThd' 00000006"));
    add_big_endian(out, (size_t)format, 2);
    add_big_endian(out, g_strv_length(parts), 2);
    add_big_endian(out, (size_t)division, 2);
    for (char **part = parts; *part; part++) {
        g_autoptr(GBytes) track = bytes_of(*part);
        g_byte_array_append(out, (const uint8_t *)"MTrk", 4);
        add_big_endian(out, g_bytes_get_size(track), 4);
        g_byte_array_append(out, g_bytes_get_data(track, NULL), (guint)g_bytes_get_size(track));
    }
    return g_byte_array_free_to_bytes(out);
}

const ph_song_header *header_of(GBytes *song) {
    return g_bytes_get_data(song, NULL);
}

GBytes *song_from(GBytes *file) {
    g_autoptr(GError) error = NULL;
    GBytes *song = midi_convert("song.mid", file, &error);
    g_bytes_unref(file);
    assert_string_equal(error ? error->message : "", "");
    assert_true(ph_song_valid(header_of(song), (uint32_t)g_bytes_get_size(song)));
    return song;
}

GBytes *song_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *tracks = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return song_from(midi_file(1, 500, tracks));
}

ph_bank *sine_bank(void) {
    static ph_bank bank;
    const ph_bank_pair sine = {{{0x21, 0x3f, 0x00, 0x0f, 0}, {0x21, 0x00, 0xf0, 0x0f, 0}}, 0, 0, 0};
    for (int i = 0; i < PH_SONG_KEYS; i++)
        bank.melodic[i] = bank.drums[i] =
            (ph_bank_instrument){.pairs = {sine, sine}, .layout = PH_BANK_SINGLE};
    return &bank;
}

const int16_t *play(GBytes *song, const ph_bank *bank, int milliseconds, bool loop) {
    static int16_t stereo[2 * FRAMES(8000)];
    static ph_opl_song music;
    assert_true(FRAMES(milliseconds) <= PH_COUNT(stereo) / 2);
    ph_opl_song_open(&music, bank);
    ph_song_start(&music.player, header_of(song), loop);
    ph_opl_song_render(&music, stereo, FRAMES(milliseconds));
    return stereo;
}
