/* A game needs no actors. This one is an array in the scene's state, and a timer that steps it.
 * Steer with the arrows. */
#include "assets.h"

#include <phosphor.h>

enum { CELL = 10, COLUMNS = 32, ROWS = 20, CELLS = COLUMNS * ROWS };

/* Each cell counts the steps for which the snake will still lie on it. */
PH_FIELDS(play, (int16_t, cells, CELLS), (int16_t, length), (int32_t, head), (int32_t, apple),
          (int32_t, heading), (int32_t, wanted), (ph_timer, step));

static void start(void) {
    *PH_SCENE_STATE(play) =
        (play){.length = 12, .head = 323, .apple = 340, .heading = PH_RIGHT, .wanted = PH_RIGHT};
}

static void step(play *me) {
    me->heading = me->wanted;
    int x = me->head % COLUMNS + (me->heading == PH_RIGHT) - (me->heading == PH_LEFT);
    int y = me->head / COLUMNS + (me->heading == PH_DOWN) - (me->heading == PH_UP);
    me->head = (y + ROWS) % ROWS * COLUMNS + (x + COLUMNS) % COLUMNS;
    if (me->cells[me->head] > 1) ph_scene_fade(&play_scene, ph_seconds(0.6));
    if (me->head == me->apple) {
        me->length += 3;
        me->apple = ph_random(CELLS);
    }
    for (int i = 0; i < CELLS; i++)
        if (me->cells[i] > 0) me->cells[i]--;
    me->cells[me->head] = me->length;
}

static void tick(void) {
    play *me = PH_SCENE_STATE(play);
    bool level = me->heading == PH_LEFT || me->heading == PH_RIGHT;
    if (ph_pressed(level ? PH_UP : PH_LEFT)) me->wanted = level ? PH_UP : PH_LEFT;
    if (ph_pressed(level ? PH_DOWN : PH_RIGHT)) me->wanted = level ? PH_DOWN : PH_RIGHT;
    if (!ph_scene_leaving() && ph_every(&me->step, ph_seconds(0.1))) step(me);
}

/* The frames of the sprite */
enum { GRASS, BODY = GRASS + 4, HEAD = BODY + 2, APPLE };

static void draw(void) {
    const play *me = PH_SCENE_STATE(play);
    for (int i = 0; i < CELLS; i++) {
        int x = i % COLUMNS * CELL + CELL / 2, y = i / COLUMNS * CELL + CELL / 2;
        ph_sprite_draw(SPRITE_PIECES, GRASS + (x + y) / CELL % 2 + (i * i % 13 == 3 ? 2 : 0), x, y);
        if (i == me->apple) ph_sprite_draw(SPRITE_PIECES, APPLE, x, y);
        if (me->cells[i])
            ph_sprite_draw(SPRITE_PIECES, i == me->head ? HEAD : BODY + me->cells[i] % 2, x, y);
    }
}

PH_SCENE(play, .covers_screen = true, .start = start, .tick = tick, .draw = draw);
