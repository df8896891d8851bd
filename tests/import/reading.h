/* Importers' results as text, so that a test can state all of one in a line. */
#ifndef TESTS_IMPORT_READING_H
#define TESTS_IMPORT_READING_H

#include "import/sprite/sprite.h"
#include "samples.h"
#include "support/check.h"

/** The pixels as sample_png takes them. The text holds until the next call. */
static inline const char *art_of(const rgba_picture *picture) {
    static char art[256];
    int count = MIN(picture->width * picture->height, 255);
    for (int i = 0; i < count; i++)
        art[i] = (char)(picture->pixels[i].a ? picture->pixels[i].r : '.');
    art[count] = '\0';
    return art;
}

static inline const char *frame_art(const sprite_model *sprite, int frame) {
    g_autoptr(rgba_picture) canvas = sprite_render(sprite, frame);
    return art_of(canvas);
}

/** Each step as frame/milliseconds and any event, then where the end leads. */
static inline const char *clip_text(const sprite_model *sprite, int index) {
    static char text[256];
    const sprite_clip *clip = sprite_clip_at(sprite, index);
    int length = 0;
    for (guint i = 0; i < MIN(clip->steps->len, 10); i++) {
        sprite_step step = g_array_index(clip->steps, sprite_step, i);
        length += sprintf(text + length, "%d/%d%.8s ", step.frame, step.milliseconds,
                          step.event ? step.event : "");
    }
    sprintf(text + length, "> %d", clip->loop_to);
    return text;
}

static inline ini_file *ini_of(const char *text, GError **error) {
    g_autoptr(GBytes) bytes = sample_text(text);
    return ini_decode("a.ini", bytes, error);
}

/** Imports and frees `bytes`. */
static inline sprite_model *try_sprite(const char *path, GBytes *bytes, const char *description,
                                       GError **error) {
    g_autoptr(ini_file) ini = ini_of(description, error);
    sprite_model *sprite = ini ? sprite_decode(path, bytes, ini, error) : NULL;
    g_bytes_unref(bytes);
    return sprite;
}

static inline sprite_model *sprite_of(const char *path, GBytes *bytes, const char *description) {
    GError *error = NULL;
    sprite_model *sprite = try_sprite(path, bytes, description, &error);
    if (!sprite) g_error("%s", error ? error->message : "no message");
    return sprite;
}

static inline void assert_refused(const char *path, GBytes *bytes, const char *description,
                                  const char *part) {
    g_autoptr(GError) error = NULL;
    g_autoptr(sprite_model) sprite = try_sprite(path, bytes, description, &error);
    assert_null(sprite);
    assert_contains(error ? error->message : "", part);
}

#endif
