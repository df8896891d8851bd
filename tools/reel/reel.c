/* Writes part of a replay to standard output as raw video: I420 with BT.601's colours, at twice the
 * game's size so that each of its pixels keeps a colour of its own.
 *
 *     endless_reel FIRST_TICK FRAMES FRAME_RATE --headless --pack FILE --replay FILE
 */
#include "gfx/gfx.h"
#include "runtime/engine.h"
#include "runtime/flags.h"
#include "runtime/game.h"
#include "runtime/render.h"

#include <phosphor/timer.h>
#include <stdio.h>

enum { FIRST_TICK, FRAMES, FRAME_RATE, NUMBERS };

/* Weights of red, green and blue in 256ths, an offset, and samples along a pixel's side. */
typedef struct plane {
    int red, green, blue, offset, scale;
} plane;

static const plane planes[] = {
    {66, 129, 25, 16, 2}, {-38, -74, 112, 128, 1}, {112, -94, -18, 128, 1}};

static void write_plane(const ph_platform_frame *frame, const plane *as) {
    uint8_t row[2 * PH_MAX_SCREEN_WIDTH];
    int width = frame->width * as->scale;
    for (int y = 0; y < frame->height * as->scale; y++) {
        for (int x = 0; x < width; x++) {
            int color = (int)ph_frame_pixel(frame, x / as->scale, y / as->scale);
            int sum =
                as->red * (color >> 16) + as->green * (color >> 8 & 255) + as->blue * (color & 255);
            row[x] = (uint8_t)((sum + as->offset * 256 + 128) / 256);
        }
        fwrite(row, 1, (size_t)width, stdout);
    }
}

static bool read_numbers(char **words, uint32_t numbers[NUMBERS]) {
    for (int i = 0; i < NUMBERS; i++) {
        const char *text = words[i];
        if (!ph_read_number(&text, &numbers[i]) || *text) return false;
    }
    return numbers[FRAME_RATE] > 0;
}

int main(int argc, char **argv) {
    uint32_t numbers[NUMBERS];
    if (argc <= NUMBERS || !read_numbers(argv + 1, numbers)) {
        fprintf(stderr, "Usage: %s FIRST_TICK FRAMES FRAME_RATE FLAGS...\n", argv[0]);
        return PH_EXIT_BAD_USAGE;
    }
    int status = ph_engine_start(argc - NUMBERS, argv + NUMBERS);
    if (status != PH_ENGINE_RUNNING) return status;
    for (int64_t frame = 0; frame < numbers[FRAMES]; frame++) {
        int64_t time = (int64_t)numbers[FIRST_TICK] * PH_ONE +
                       frame * PH_ONE * ph_tick_millihertz() / 1000 / numbers[FRAME_RATE];
        while (ph_running.ticks <= time / PH_ONE && !ph_game_over()) ph_game_tick(&(ph_inputs){0});
        ph_render((ph_fix)(time % PH_ONE));
        ph_platform_frame picture = ph_rendered_frame();
        for (int i = 0; i < PH_COUNT(planes); i++) write_plane(&picture, &planes[i]);
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? ph_engine_stop() : PH_EXIT_BAD_INPUT;
}
