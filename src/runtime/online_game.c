#include "runtime/online_game.h"

#include "audio/audio.h"
#include "input/devices.h"
#include "runtime/game.h"
#include "runtime/tick.h"
#include "runtime/workbench.h"
#include "save/save.h"
#include "ui/options.h"
#include "world/camera.h"
#include "world/prediction.h"
#include "world/snapshot.h"
#include "world/split.h"

/* Starting */

static uint32_t fresh_seed(const ph_flags *flags) {
    uint32_t seed = flags->seed.given ? flags->seed.value : ph_running.start.seed;
    if (!flags->seed.given && !flags->headless) ph_network_random(&seed, sizeof seed);
    return seed;
}

void ph_online_game_describe_start(const ph_online_game *game, ph_bytes *bytes) {
    ph_replay_start start = {.seed = fresh_seed(game->given)};
    ph_format(start.level, sizeof start.level, "%s", game->given->level ? game->given->level : "");
    ph_saves_flush();
    ph_store on_disk = {.name = ph_saves()->name};
    if (!game->given->headless) ph_store_open(&on_disk);
    ph_save_header header = ph_records_seal(&on_disk.start);
    ph_bytes_add(bytes, &start, sizeof start);
    if (on_disk.start.keys) {
        ph_bytes_add(bytes, &header, sizeof header);
        ph_bytes_add(bytes, on_disk.start.own.items, (size_t)on_disk.start.own.count);
    }
    ph_store_supply(&on_disk, NULL, 0);
}

static void restart(ph_online_game *game, uint32_t seed, const char *level, const char *record) {
    game->flags = *game->given;
    game->flags.level = level;
    game->flags.record = record;
    ph_prediction_end();
    bool begun = PH_HAS_WORKBENCH ? ph_workbench->begin(seed, &game->flags, game->loop)
                                  : ph_game_begin(seed, level, record);
    if (!begun) ph_fail("the game cannot start again");
    ph_devices_reset();
}

void ph_online_game_restart_offline(ph_online_game *game) {
    ph_game_end();
    ph_saves_open();
    restart(game, fresh_seed(game->given), game->given->level, NULL);
}

static void begin(void *context, const uint8_t *start, uint32_t size) {
    ph_online_game *game = context;
    ph_game_end();
    ph_saves_flush();
    if (game->owns_saves && !game->given->headless)
        ph_store_open(ph_saves());
    else
        ph_store_supply(ph_saves(), NULL, 0);
    if (size < sizeof game->start ||
        !ph_saves_resume(start + sizeof game->start, size - (uint32_t)sizeof game->start))
        ph_fail("the host's saves are damaged; have another player host the game");
    ph_copy(&game->start, start, sizeof game->start);
    char *level = game->start.level;
    for (size_t i = 0; i < sizeof game->start.level; i++)
        if ((uint8_t)level[i] < ' ' || i + 1 == sizeof game->start.level) level[i] = '\0';
    restart(game, game->start.seed, level[0] ? level : NULL, game->given->record);
    game->begun = true;
}

/* Input */

/* The state has a split screen, of which this machine shows one part, widened. So the mouse is
 * moved to where that part has the same point of the world. Menus lie over the whole screen. */
static void move_mouse_into_view(ph_online_game *game, ph_input *input) {
    int seat = game->session->seat;
    bool moved =
        input->mouse_x != ph_world.local.mouse.x || input->mouse_y != ph_world.local.mouse.y;
    ph_world.local.mouse = (ph_point){input->mouse_x, input->mouse_y};
    if (!moved && !ph_world.run.input[seat].uses_mouse) {
        input->mouse_x = game->last_input.mouse_x;
        input->mouse_y = game->last_input.mouse_y;
    } else if (ph_world.scene.views >> seat & 1 && !ph_world.requests.menu) {
        ph_vec2 corner = ph_world.scene.cameras[seat].corner;
        ph_rect part = ph_view_area(seat);
        ph_world.drawing.active = true;
        ph_vec2 shown = ph_view_corner(seat, corner);
        ph_world.drawing.active = false;
        input->mouse_x =
            (int16_t)(input->mouse_x + part.x + ph_round(shown.x) - ph_round(corner.x));
        input->mouse_y =
            (int16_t)(input->mouse_y + part.y + ph_round(shown.y) - ph_round(corner.y));
    }
}

/* Under the options, the player stands still and the game goes on. */
static ph_input own_input(void *context, uint32_t tick) {
    ph_online_game *game = context;
    ph_inputs inputs = {0};
    ph_input *input = &inputs.players[PH_PLAYER_1];
    ph_world.local.bit = 1U << game->session->seat;
    if (!game->given->headless && ph_loop_sample(game->loop, &inputs))
        move_mouse_into_view(game, input);
    else
        *input = (ph_input){.mouse_x = game->last_input.mouse_x,
                            .mouse_y = game->last_input.mouse_y,
                            .touch = input->touch};
    ph_input before = game->last_input;
    game->last_input = *input;
    if (game->given->input) {
        ph_input_file_add(game->script, tick, &inputs);
        if (game->script->has_mouse[PH_PLAYER_1])
            ph_world.local.mouse = (ph_point){input->mouse_x, input->mouse_y};
        if (game->given->headless && !game->given->ticks.given &&
            ph_input_file_finished(game->script))
            game->session->last_tick = tick + 1;
    }
    game->last_input.held = input->held;
    game->stepped_out &= !(input->held & ~before.held);
    input->present = game->session->seat != PH_PLAYER_1 && !game->stepped_out;
    return *input;
}

/* Ticks */

/* This machine's devices are those of its first player. */
static void send_own_requests(int seat) {
    ph_device_requests *requests = &ph_world.requests;
    ph_rumble_request own = seat == PH_NO_SEAT ? (ph_rumble_request){0} : requests->rumbles[seat];
    ph_fill(requests->rumbles, 0, sizeof requests->rumbles);
    ph_fill(requests->removals, 0, sizeof requests->removals);
    requests->rumbles[PH_PLAYER_1] = own;
    ph_requests_send_tick();
}

static bool play_tick(void *context, const ph_played_tick *tick) {
    ph_online_game *game = context;
    int seat = game->session->turn ? game->session->seat : PH_NO_SEAT;
    bool acts = seat != PH_NO_SEAT &&
                tick->inputs.players[seat].held != ph_world.run.input[seat].really_held;
    bool is_new = !tick->repeated && !tick->hurried;
    for (int player = 0; tick->confirmed && player < PH_MAX_PLAYERS; player++)
        if (tick->inputs.players[player].held & ~ph_world.run.input[player].really_held)
            game->chose_quit = player == seat;
    if (!tick->repeated) ph_prediction_caught_up();
    ph_world.prediction.repeating = tick->repeated;
    ph_options_mute(!acts || !is_new);
    ph_audio_mute(tick->hurried && !tick->repeated);
    ph_saves_mute(!tick->confirmed);
    if (tick->confirmed)
        ph_game_tick(&tick->inputs);
    else
        ph_tick(&tick->inputs);
    ph_audio_mute(false);
    ph_options_mute(false);
    if (tick->confirmed && seat != PH_NO_SEAT)
        game->stepped_out |= ph_world.requests.removals[seat];
    if (is_new) {
        ph_audio_tick();
        send_own_requests(seat);
    }
    return !ph_world.run.quitting;
}

static uint32_t hash(void *unused) {
    (void)unused;
    return ph_world_hash();
}

static void save(void *unused) {
    (void)unused;
    ph_prediction_begin();
}

static void restore(void *unused) {
    (void)unused;
    ph_prediction_undo();
}

ph_rollback_game ph_online_game_hooks(ph_online_game *game) {
    return (ph_rollback_game){game, begin, own_input, play_tick, hash, save, restore};
}

bool ph_online_game_write_replay(const ph_online_game *game, const char *path) {
    const ph_session *session = game->session;
    ph_replay replay;
    uint32_t size = 0, count = ph_session_hash_count(session);
    const void *saves = ph_saves_at_start(&size);
    if (!ph_replay_create(&replay, path, &ph_running.start, saves, size)) return false;
    for (uint32_t tick = 0; tick < count; tick++) {
        uint32_t own = 0;
        ph_copy(&own, session->hashes.items + tick * sizeof own, sizeof own);
        if (tick % PH_REPLAY_HASH_EVERY == 0 || tick + PH_REPLAY_HASH_EVERY >= session->difference)
            ph_replay_add_hash(&replay, own);
        ph_inputs inputs = ph_session_inputs(session, tick);
        if (tick + 1 < count) ph_replay_add_input(&replay, &inputs);
    }
    return ph_replay_finish(&replay);
}
