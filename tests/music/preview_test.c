/* Songs and banks through the tool, as a user meets them. */
#include "listen.h"
#include "midi_file.h"
#include "packer/project.h"

#include <glib/gstdio.h>
#include <string.h>

static void start_with_one_note(void) {
    project_start();
    put_text("game.ini", "");
    g_autoptr(GBytes) file = midi_file(0, 500, "+0 90457f +1000 804500 +0 ff2f00");
    put_bytes("assets/note.mid", g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

/** The pitch of the note, previewed from a folder outside the assets that is also an empty home. */
static double previewed_frequency(void) {
    enum { RATE_AT = 24, SAMPLES_AT = 44 };
    assert_int_equal(g_mkdir("elsewhere", 0700), 0);
    assert_int_equal(g_chdir("elsewhere"), 0);
    g_autofree char *home = g_get_current_dir();
    g_setenv("HOME", home, true);
    assert_int_equal(tool("preview ../assets/note.mid -o note.wav"), 0);
    g_autofree char *wav = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents("note.wav", &wav, &size, NULL));
    assert_int_equal(g_chdir(".."), 0);
    int32_t rate = 0;
    memcpy(&rate, wav + RATE_AT, sizeof rate);
    assert_in_range((size - SAMPLES_AT) / 4, rate, 4 * rate);
    const int16_t *second_half = (const int16_t *)(wav + SAMPLES_AT) + rate / 2 * 2;
    assert_true(listen_level(second_half, rate / 3) > -45);
    return listen_frequency(second_half, rate / 3) * rate / PH_OPL_RATE;
}

TEST(one_note_is_heard_with_no_midi_device_or_patch_set) {
    start_with_one_note();
    assert_about(cents_between(previewed_frequency(), 440), 0, 5);
}

TEST(a_bank_among_the_assets_is_found_from_any_folder) {
    start_with_one_note();
    /* The first instrument is a sine at three times the pitch. */
    g_autoptr(GBytes) start =
        bytes_of("'#OPL_II#' 0000 8000 000000 00003f 00 23f00f 000000 00 f4ff");
    uint8_t bank[8 + 175 * 36] = {0};
    memcpy(bank, g_bytes_get_data(start, NULL), g_bytes_get_size(start));
    put_bytes("assets/mine.op2", bank, sizeof bank);
    assert_about(cents_between(previewed_frequency(), 3 * 440), 0, 5);
    put_bytes("assets/other.op2", bank, sizeof bank);
    put_text("main.c", "const ph_music_id song = MUSIC_NOTE;");
    assert_int_equal(tool("check"), 1);
    assert_contains(tool_errors, "other.op2");
}
