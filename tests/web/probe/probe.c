/* A game that logs what reaches it, for the browser's tests. */
#include <phosphor.h>

/* Progress that is loaded at the start and held from then on. */
PH_FIELDS(game, (bool, won, 200), (int32_t, next_level));

PH_KIND(ghost, .health = 1);

static void load_wins(void) {
    PH_LOAD("wins", game, PH_GAME_STATE());
    int count = 0;
    for (int i = 0; i < PH_COUNT(PH_GAME_STATE()->won); i++) count += PH_GAME_STATE()->won[i];
    ph_log(PH_LOG_INFO, "%d won", count);
}

/* Left wins the next even level in each tick, and right the next odd one. */
static void win(int parity) {
    game *state = PH_GAME_STATE();
    if (2 * state->next_level >= PH_COUNT(state->won)) return;
    state->won[2 * state->next_level++ + parity] = true;
    PH_SAVE("wins", game, state);
    if (2 * state->next_level == PH_COUNT(state->won)) ph_log(PH_LOG_INFO, "all won");
}

static void start(void) {
    load_wins();
    int32_t shots = 0;
    PH_LOAD("shots", int32_t, &shots);
    ph_log(PH_LOG_INFO, "loaded %d", (int)shots);
}

static void count_shot(void) {
    int32_t shots = 0;
    PH_LOAD("shots", int32_t, &shots);
    shots++;
    PH_SAVE("shots", int32_t, &shots);
    ph_log(PH_LOG_INFO, "saved %d", (int)shots);
}

static void tick(void) {
    for (ph_action action = 0; action < PH_OWN_ACTIONS; action++) {
        if (ph_pressed(action)) ph_log(PH_LOG_INFO, "+%s", ph_action_name(action));
        if (ph_released(action)) ph_log(PH_LOG_INFO, "-%s", ph_action_name(action));
    }
    if (ph_pressed(PH_CLICK))
        ph_log(PH_LOG_INFO, "mouse %d %d", (int)(ph_mouse().x / PH_ONE),
               (int)(ph_mouse().y / PH_ONE));
    if (ph_pressed(PH_FIRE)) count_shot();
    if (ph_held(PH_CONFIRM) && ph_direction().x) win(ph_held(PH_RIGHT));
    if (ph_pressed(PH_LEFT) && ph_held(PH_DOWN)) ph_first(&ghost_kind)->health--;
    if (ph_pressed(PH_UP) && ph_held(PH_DOWN)) ph_fail("the probe was told to fail");
}

PH_SCENE(probe, .start = start, .tick = tick, .background = PH_RGB(0x204080));
PH_GAME(.first = &probe_scene);
