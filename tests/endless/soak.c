/* Presses buttons at random, and fails on a warning, on growth in memory or on a screen that it
 * never saw: endless_soak [TICKS] */
#include "base/memory.h"
#include "platform/hosted/hosted.h"
#include "runtime/game.h"
#include "src/game.h"

#include <stdio.h>
#include <stdlib.h>

/* Random play soon dies, so it starts again this often, each time at another wave. */
enum { RESTART_EVERY = 10000, DRAW_EVERY = 97 };

static ph_input mash(ph_stream *dice) {
    static const int percent[PH_OWN_ACTIONS] = {
        [PH_LEFT] = 35, [PH_RIGHT] = 35,   [PH_UP] = 20,  [PH_DOWN] = 35, [PH_FIRE] = 85,
        [PH_JUMP] = 10, [PH_CONFIRM] = 20, [PH_BACK] = 2, [PH_PAUSE] = 1, [PH_CLICK] = 5};
    ph_input input = {.mouse_x = (int16_t)ph_stream_range(dice, -20, 340)};
    input.mouse_y = (int16_t)ph_stream_range(dice, -20, 220);
    for (ph_action action = 0; action < PH_OWN_ACTIONS; action++)
        if (ph_stream_range(dice, 0, 99) < percent[action]) input.held |= PH_HOLD(action);
    if (ph_stream_range(dice, 0, 9) == 0) input.stick_x = (int8_t)ph_stream_range(dice, -127, 127);
    return input;
}

static void refuse_warnings(ph_log_level level, const char *line) {
    if (level < PH_LOG_WARNING) return;
    (void)fprintf(stderr, "%s\n", line);
    abort();
}

static void restart(ph_stream *dice) {
    char wave[8];
    int32_t most = ph_stream_range(dice, 0, 9) ? 20 : LAST_WAVE;
    (void)snprintf(wave, sizeof wave, "%d", ph_stream_range(dice, 1, most));
    ph_simulation_start(ph_stream_next(dice), wave);
}

int main(int count, char **arguments) {
    const ph_scene *scenes[] = {&title_scene, &play_scene, &shop_scene, &scores_scene,
                                &credits_scene};
    long ticks = count > 1 ? strtol(arguments[1], NULL, 10) : 10000000;
    long spent[PH_COUNT(scenes)] = {0};
    ph_stream dice = ph_stream_from(1);
    ph_input input = {0};
    ph_hosted_listen(refuse_warnings);
    restart(&dice);
    size_t memory = ph_reserved();
    for (long tick = 1; tick <= ticks; tick++) {
        if (tick % RESTART_EVERY == 0 || ph_game_over()) restart(&dice);
        if (ph_stream_range(&dice, 0, 9) == 0) input = mash(&dice);
        ph_simulation_tick(input);
        if (tick % DRAW_EVERY == 0) ph_simulation_draw();
        for (int i = 0; i < PH_COUNT(scenes); i++) spent[i] += ph_scene_current() == scenes[i];
    }
    /* The pools grow to fit the busiest moment. A leak of a byte a tick would exceed this. */
    bool good = ph_reserved() < memory + ((size_t)256 << 10);
    for (int i = 0; i < PH_COUNT(scenes); i++) {
        printf("%ld ticks in %s\n", spent[i], scenes[i]->name);
        good = good && spent[i] > 0;
    }
    printf("%zu bytes at the start, %zu at the end\n", memory, ph_reserved());
    return good ? 0 : 1;
}
