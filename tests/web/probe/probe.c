/* A game that logs what reaches it, for the browser's tests. */
#include <phosphor.h>

extern const ph_scene all_scene, devices_scene, form_scene, options_scene, probe_scene;
extern const ph_kind ghost_kind;

/* Progress that is loaded at the start and held from then on. */
PH_FIELDS(game, (bool, won, 200), (int32_t, next_level));

PH_FIELDS(form, (ph_text_field, name));

enum { CROUCH = PH_OWN_ACTIONS };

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

static void log_devices(void) {
    if (*ph_typed()) ph_log(PH_LOG_INFO, "typed %s", ph_typed());
    if (ph_wheel()) ph_log(PH_LOG_INFO, "wheel %d", ph_wheel());
    if (ph_aim(PH_PLAYER_1, ph_vec(0, 0)).y == -PH_ONE) ph_log(PH_LOG_INFO, "aims up");
    if (ph_trigger(PH_PLAYER_2, PH_PAD_LEFT_TRIGGER) < PH_ONE / 2) return;
    ph_log(PH_LOG_INFO, "player 2 pulls");
    ph_rumble(PH_PLAYER_2, PH_ONE, ph_seconds(1));
}

static void ask_name(void) {
    ph_text_field *name = &PH_SCENE_STATE(form)->name;
    ph_text_field_event event = ph_text_field_tick(name, &(ph_text_field_def){0});
    if (event.done) ph_log(PH_LOG_INFO, "named %s", name->text);
}

static void log_prompt(void) {
    ph_log(PH_LOG_INFO, "prompt %s", ph_prompt(PH_PLAYER_1, PH_FIRE));
}

static void read_all(void) {
    ph_player_input(PH_PLAYER_1);
    ph_right_stick(PH_PLAYER_1);
    ph_typed();
    if (ph_scene_age() == 2) ph_log(PH_LOG_INFO, "reads all");
}

/* ?level=NAME goes to the scene of that name. */
static bool start_at(const char *name) {
    const ph_scene *scenes[] = {&all_scene, &devices_scene, &form_scene, &options_scene};
    for (int i = 0; i < PH_COUNT(scenes); i++)
        if (ph_id_of(name) == ph_id_of(scenes[i]->name)) ph_scene_go(scenes[i]);
    ph_cursor_hide();
    return true;
}

static void tick(void) {
    for (ph_action action = 0; action < PH_OWN_ACTIONS; action++) {
        if (ph_pressed(action)) ph_log(PH_LOG_INFO, "+%s", ph_action_name(action));
        if (ph_released(action)) ph_log(PH_LOG_INFO, "-%s", ph_action_name(action));
    }
    if (ph_pressed(PH_CLICK))
        ph_log(PH_LOG_INFO, "mouse %d %d", (int)(ph_mouse().x / PH_ONE),
               (int)(ph_mouse().y / PH_ONE));
    if (ph_pressed(CROUCH)) ph_log(PH_LOG_INFO, "crouches");
    if (ph_pressed(PH_FIRE)) count_shot();
    if (ph_held(PH_CONFIRM) && ph_direction().x) win(ph_held(PH_RIGHT));
    if (ph_pressed(PH_LEFT) && ph_held(PH_DOWN)) ph_first(&ghost_kind)->health--;
    if (ph_pressed(PH_UP) && ph_held(PH_DOWN)) ph_fail("the probe was told to fail");
}

PH_SCENE(probe, .start = start, .tick = tick, .background = PH_RGB(0x204080));
PH_SCENE(devices, .joinable = true, .tick = log_devices, .draw = log_prompt);
PH_SCENE(form, .tick = ask_name);
PH_SCENE(options, .tick = ph_options_open);
PH_SCENE(all, .tick = read_all);
PH_GAME(.first = &probe_scene, .players = 2, .start_at = start_at,
        .actions = {
            [CROUCH] = {.name = "crouch", .buttons = {PH_KEY_LEFT_CONTROL, PH_KEY_RIGHT_SHIFT}}});
