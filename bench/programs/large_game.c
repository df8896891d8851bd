#include "large_game.h"

#include "packer/ball.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { SPRITES = 3000, LEVELS = 200, SOUNDS = 500, IN_A_FOLDER = 20 };
enum { COLORS = 48, RATE = 44100 };

static void save(const char *path, const void *bytes, size_t size) {
    if (!g_file_set_contents_full(path, bytes, (gssize)size, 0, 0666, NULL)) exit(1);
}

/* Each folder has the same names. */
static void add_sprite(const char *folder, int number) {
    g_autofree char *inner =
        g_strdup_printf("%s/assets/cast/extra%d", folder, number / IN_A_FOLDER);
    g_autofree char *stem = g_strdup_printf("%s/pose%d", inner, number % IN_A_FOLDER);
    g_mkdir_with_parents(inner, 0777);
    ball_write(stem, number, COLORS, 0);
}

/* A second of noise, as a 16-bit mono WAV. */
static void add_sound(const char *folder, int number, GRand *random) {
    struct {
        char riff[4];
        guint32 size;
        char wave_and_format[8];
        guint32 format_size;
        guint16 encoding, channels;
        guint32 rate, bytes_a_second;
        guint16 frame_size, bits;
        char data[4];
        guint32 data_size;
        gint16 samples[RATE];
    } wav = {"RIFF", sizeof wav - 8, "WAVEfmt ", 16, 1, 1, RATE, 2 * RATE, 2,
             16,     "data",         2 * RATE,   {0}};
    for (int i = 0; i < RATE; i++) wav.samples[i] = (gint16)g_rand_int_range(random, -999, 999);
    g_autofree char *path = g_strdup_printf("%s/assets/sounds/noise%d.wav", folder, number);
    save(path, &wav, sizeof wav);
}

/* The first level, with another tile in its corner. */
static void add_level(const char *folder, int number, const char *first) {
    const char *cell = strstr(first, "\"csv\">\n") + strlen("\"csv\">\n");
    g_autofree char *text = g_strdup_printf("%.*s%d%s", (int)(cell - first), first, 1 + number,
                                            cell + strcspn(cell, ","));
    g_autofree char *path = g_strdup_printf("%s/assets/levels/extra%d.tmx", folder, number);
    save(path, text, strlen(text));
}

void large_game_make(const char *folder) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree char *path = g_strconcat(folder, "/assets/levels/gate.tmx", NULL), *first = NULL;
    if (!g_file_get_contents(path, &first, NULL, NULL)) exit(1);
    for (int i = 0; i < SPRITES; i++) add_sprite(folder, i);
    for (int i = 0; i < LEVELS; i++) add_level(folder, i, first);
    for (int i = 0; i < SOUNDS; i++) add_sound(folder, i, random);
}
