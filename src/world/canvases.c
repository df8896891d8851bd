#include "world/canvases.h"

#include "gfx/language.h"
#include "gfx/palette.h"
#include "gfx/surface.h"
#include "world/world.h"

#include <phosphor/canvas.h>

typedef struct ph_canvas_pixels {
    const ph_canvas *address;
    ph_canvas canvas; /* as it was when the pixels were made */
    ph_surface surface;
    bool is_painted, is_begun, awaits_screen;
    ph_point screen_corner;
    uint32_t fades;
    int32_t language;              /* of any text that its hook painted */
    const ph_chunk *palette_chunk; /* of the palette that its slots are in */
    ph_palette palette;
    /* While it is begun: where drawing went before. */
    ph_surface before;
    struct ph_canvas_pixels *outer;
    struct ph_canvas_pixels *next;
    struct ph_canvas_pixels *backup; /* as it was before a predicted tick first touched it */
} ph_canvas_pixels;

static const char purpose[] = "its canvases";

static ph_canvases *const canvases = &ph_world.drawing.canvases;

static void begin(ph_canvas_pixels *pixels) {
    pixels->is_begun = true;
    pixels->before = ph_screen;
    pixels->outer = canvases->begun;
    canvases->begun = pixels;
    ph_screen = pixels->surface;
}

void ph_canvas_end(void) {
    ph_canvas_pixels *pixels = canvases->begun;
    if (!pixels) ph_fail("ph_canvas_end has no canvas to end; call ph_canvas_begin first");
    pixels->is_begun = false;
    canvases->begun = pixels->outer;
    ph_screen = pixels->before;
}

void ph_canvases_require_ended(void) {
    if (canvases->begun)
        ph_fail("a hook began a canvas and did not end it; call ph_canvas_end before it returns");
}

static void back_up(ph_canvas_pixels *pixels) {
    if (pixels->backup) return;
    ph_canvas_pixels *backup = ph_reserve(sizeof *backup, purpose);
    *backup = *pixels;
    backup->surface = ph_surface_make(pixels->surface.width, pixels->surface.height, purpose);
    if (pixels->is_painted) ph_surface_copy(&backup->surface, &pixels->surface, (ph_point){0, 0});
    pixels->backup = backup;
}

void ph_canvases_end_prediction(bool undo) {
    for (ph_canvas_pixels *pixels = canvases->first; pixels; pixels = pixels->next) {
        ph_canvas_pixels *backup = pixels->backup;
        if (!backup) continue;
        ph_release(undo ? pixels->surface.memory : backup->surface.memory);
        backup->next = pixels->next;
        if (undo) *pixels = *backup;
        pixels->backup = NULL;
        ph_release(backup);
    }
}

void ph_canvases_forget(bool all) {
    if (PH_HAS_NETWORK && ph_world.prediction.restoring) return;
    while (canvases->begun) ph_canvas_end();
    for (ph_canvas_pixels **link = &canvases->first; *link;) {
        ph_canvas_pixels *pixels = *link;
        bool stays = pixels->canvas.lasting && !all;
        if (!stays && PH_PREDICTING) {
            back_up(pixels);
            pixels->is_painted = pixels->awaits_screen = false;
        }
        if (stays || PH_PREDICTING) {
            link = &pixels->next;
            continue;
        }
        *link = pixels->next;
        ph_release(pixels->surface.memory);
        ph_release(pixels);
    }
}

static bool fits(int32_t side, int32_t pivot) {
    return side >= 0 && side <= PH_MAX_CANVAS_SIDE && ph_abs(pivot) <= INT16_MAX;
}

/* A canvas that is not const may have changed its size, and then starts afresh. */
static ph_canvas_pixels *pixels_of(const ph_canvas *canvas, const char *call) {
    if (!canvas) ph_fail("%s was given NULL for a canvas; pass the address of a ph_canvas", call);
    if (!fits(canvas->width, canvas->pivot.x) || !fits(canvas->height, canvas->pivot.y))
        ph_fail("a canvas is %d by %d pixels with its pivot at %d, %d; keep them within %d",
                (int)canvas->width, (int)canvas->height, (int)canvas->pivot.x, (int)canvas->pivot.y,
                PH_MAX_CANVAS_SIDE);
    ph_canvas_pixels *pixels = canvases->first;
    while (pixels && pixels->address != canvas) pixels = pixels->next;
    if (!pixels) {
        pixels = ph_reserve(sizeof *pixels, purpose);
        pixels->address = canvas;
        pixels->next = canvases->first;
        canvases->first = pixels;
    }
    int32_t width = canvas->width ? canvas->width : ph_screen_width();
    int32_t height = canvas->height ? canvas->height : ph_screen_height();
    if (!pixels->is_begun && (width != pixels->surface.width || height != pixels->surface.height)) {
        ph_release(pixels->surface.memory);
        pixels->surface = ph_surface_make(width, height, purpose);
        pixels->is_painted = false;
    }
    pixels->canvas = *canvas;
    if (PH_PREDICTING && !ph_world.drawing.active) back_up(pixels);
    return pixels;
}

/* The hook counts as drawing even within a tick, since when it runs depends on the frames. */
static void paint(ph_canvas_pixels *pixels) {
    pixels->is_painted = true;
    pixels->fades = 0;
    pixels->language = ph_languages.chosen;
    ph_surface_erase(&pixels->surface);
    if (!pixels->canvas.paint) return;
    bool was_drawing = ph_world.drawing.active;
    uint32_t camera = ph_world.chosen_camera;
    ph_world.drawing.active = true;
    if (!was_drawing) ph_world.drawing.between = PH_ONE;
    begin(pixels);
    pixels->canvas.paint();
    if (canvases->begun != pixels)
        ph_fail("a paint hook does not end just the canvases that it begins; pair the calls");
    ph_canvas_end();
    ph_world.drawing.active = was_drawing;
    ph_world.chosen_camera = camera;
}

static ph_canvas_pixels *current(ph_canvas_pixels *pixels) {
    if (pixels->canvas.paint && !pixels->is_begun && pixels->language != ph_languages.chosen)
        pixels->is_painted = false;
    if (!PH_FULL_COLOR && (!pixels->is_painted || pixels->palette_chunk != ph_colors.chunk)) {
        if (pixels->is_painted) ph_surface_convert(&pixels->surface, &pixels->palette);
        pixels->palette_chunk = ph_colors.chunk;
        pixels->palette = ph_colors.palette;
    }
    if (!pixels->is_painted) paint(pixels);
    return pixels;
}

static ph_canvas_pixels *not_begun(const ph_canvas *canvas, const char *call) {
    ph_canvas_pixels *pixels = pixels_of(canvas, call);
    if (pixels->is_begun)
        ph_fail("%s was given a canvas that is being drawn on; call ph_canvas_end first", call);
    return pixels;
}

void ph_canvas_begin(const ph_canvas *canvas) {
    begin(current(not_begun(canvas, "ph_canvas_begin")));
}

void ph_canvas_draw(const ph_canvas *canvas, int x, int y, const ph_sprite_style *style) {
    const ph_canvas_pixels *pixels = current(not_begun(canvas, "ph_canvas_draw"));
    ph_surface_draw(&pixels->surface, canvas->pivot, ph_on_screen(x, y), style);
}

void ph_canvas_reset(const ph_canvas *canvas) {
    not_begun(canvas, "ph_canvas_reset")->is_painted = false;
}

void ph_canvas_fade(const ph_canvas *canvas, ph_fix amount) {
    ph_canvas_pixels *pixels = current(pixels_of(canvas, "ph_canvas_fade"));
    ph_surface_fade(&pixels->surface, amount, pixels->fades++);
}

void ph_canvas_mask(const ph_canvas *canvas, const ph_canvas *mask, bool inverted) {
    const ph_canvas_pixels *by = current(pixels_of(mask, "ph_canvas_mask"));
    ph_surface_mask(&current(pixels_of(canvas, "ph_canvas_mask"))->surface, &by->surface, inverted);
}

static void take_screen(ph_canvas_pixels *pixels) {
    const ph_surface *screen = &ph_screen;
    for (const ph_canvas_pixels *each = canvases->begun; each; each = each->outer)
        screen = &each->before;
    ph_surface_copy(&current(pixels)->surface, screen, pixels->screen_corner);
    pixels->awaits_screen = false;
}

void ph_canvas_capture(const ph_canvas *canvas, int x, int y) {
    ph_canvas_pixels *pixels = pixels_of(canvas, "ph_canvas_capture");
    pixels->screen_corner = (ph_point){x, y};
    pixels->awaits_screen = true;
    if (ph_world.drawing.active) take_screen(pixels);
}

bool ph_canvases_await_screen(void) {
    const ph_canvas_pixels *pixels = canvases->first;
    while (pixels && !pixels->awaits_screen) pixels = pixels->next;
    return pixels != NULL;
}

void ph_canvases_take_screen(void) {
    for (ph_canvas_pixels *pixels = canvases->first; pixels; pixels = pixels->next)
        if (pixels->awaits_screen) take_screen(pixels);
}
