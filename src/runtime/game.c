#include "runtime/game.h"

#include "audio/audio.h"
#include "base/bytes.h"
#include "base/log.h"
#include "base/timer.h"
#include "gfx/gfx.h"
#include "gfx/language.h"
#include "input/bindings.h"
#include "runtime/render.h"
#include "runtime/replay_v2.h"
#include "runtime/rules.h"
#include "runtime/tick.h"
#include "runtime/workbench.h"
#include "save/save.h"
#include "world/registry.h"
#include "world/snapshot.h"

ph_run ph_running;
const ph_workbench_hooks *ph_workbench;

static ph_run *const run = &ph_running;

/* Only the pack that a program is built with has the hash of its C. */
static uint32_t own_code_hash(void) {
    ph_file *file = ph_platform_file_open(PH_PLACE_PACK, NULL, &(uint32_t){0});
    if (!file) return 0;
    ph_platform_file_close(file);
    ph_pack own;
    ph_settings settings;
    bool has_settings = ph_pack_open(&own, NULL, NULL) && ph_pack_settings(&own, &settings);
    ph_pack_close(&own);
    return has_settings ? settings.code : 0;
}

bool ph_game_load(const char *path) {
    ph_pack_close(&run->pack);
    if (!ph_pack_open(&run->pack, path, NULL) || !ph_pack_settings(&run->pack, &run->settings) ||
        !ph_pack_use_aliases(&run->pack) ||
        !ph_gfx_start(&run->pack, run->settings.width, run->settings.height))
        return false;
    if (PH_HAS_NETWORK && path && !run->settings.code) run->settings.code = own_code_hash();
    ph_tick_rate_set(run->settings.tick_rate);
    ph_bindings_start(ph_registry.game->actions);
    return ph_world_start(&run->pack);
}

bool ph_game_play_back(const char *path) {
    ph_replay *replay = &run->playing;
    if (!ph_replay_open(replay, path)) return false;
    if (!ph_saves_supply(replay->saves, replay->header.saves_size)) {
        ph_log(PH_LOG_ERROR, "%s: the replay's saved data is damaged; record it again", path);
        return false;
    }
    run->other_rules = replay->header.start.rules != ph_rules_hash(&run->settings);
    run->other_assets = replay->header.start.data != ph_data_hash(&run->pack);
    if (run->other_rules)
        ph_log(PH_LOG_WARNING,
               "%s: the replay was made with other rules, so it may play differently, and cannot "
               "be compared; record it again",
               path);
    return true;
}

static void verify(bool finish) {
    const ph_verifier *verifier = &run->verifier;
    if (ph_verifier_step(&run->verifier, finish)) return;
    run->diverged = true;
    char agreed[48] = "";
    if (verifier->tick > 0)
        ph_format(agreed, sizeof agreed, ", and last agreed at tick %u",
                  (unsigned)verifier->agreed_at);
    ph_log(PH_LOG_ERROR,
           "%s: the game differs from the replay at tick %u (state %08x, not %08x)%s; "
           "%sif that is meant, record it again or raise `rules` in game.ini",
           run->playing.path, (unsigned)verifier->tick, (unsigned)verifier->found,
           (unsigned)verifier->expected, agreed,
           run->other_assets ? "it was made with other assets; " : "");
}

static void record_and_verify_hash(void) {
    uint32_t expected = 0;
    if (run->recording.file && run->ticks % PH_REPLAY_HASH_EVERY == 0)
        ph_replay_add_hash(&run->recording, ph_world_hash());
    bool due = run->playing.file && ph_replay_hash(&run->playing, run->ticks, &expected) &&
               !run->other_rules && !run->edited;
    verify(due);
    if (!due || run->diverged) return;
    ph_verifier_start(&run->verifier, run->ticks, expected);
    if (!run->spreads_checks) verify(true);
}

/* The tick that failed is in the replay, with no hash after it. */
void ph_game_abandon(void) {
    ph_saves_flush();
    if (run->recording.file) ph_replay_finish(&run->recording);
    if (PH_HAS_WORKBENCH) ph_workbench->end(true);
    ph_audio_stop();
}

static bool load_state(const ph_replay *replay) {
    ph_state_error error;
    bool read = replay->header.version == PH_REPLAY_WITH_V2_STATE
                    ? ph_replay_v2_read_state(replay->state, replay->state_size, &error)
                    : ph_world_read(replay->state, replay->state_size, &error);
    if (!read || !ph_world_validate(false, &error)) {
        ph_log(PH_LOG_ERROR,
               "%s: the replay starts from a state that this game cannot take: %s; record it again",
               replay->path, error.text);
        return false;
    }
    ph_world_restored();
    return true;
}

static bool start_recording(const char *path) {
    uint32_t saves_size = 0;
    const void *saves = ph_saves_at_start(&saves_size);
    if (!ph_replay_create(&run->recording, path, &run->start, saves, saves_size)) return false;
    if (!run->from_state) return true;
    ph_world.scratch.count = 0;
    ph_world_write(&ph_world.scratch);
    ph_replay_add_state(&run->recording, ph_world.scratch.items, (uint32_t)ph_world.scratch.count);
    return true;
}

bool ph_game_begin(uint32_t seed, const char *level, const char *record) {
    const ph_replay *replay = &run->playing;
    ph_replay_start start = {seed, ph_rules_hash(&run->settings), ph_data_hash(&run->pack), ""};
    if (replay->file) {
        start.seed = replay->header.start.seed;
        level = replay->header.start.level[0] ? replay->header.start.level : NULL;
    }
    if (level && ph_text_length(level) >= sizeof start.level) {
        ph_log(PH_LOG_ERROR, "--level: the name is over 127 bytes long; rename the level");
        return false;
    }
    if (level) ph_copy(start.level, level, ph_text_length(level));
    run->start = start;
    run->ticks = run->verifier.agreed_at = 0;
    run->diverged = run->verifier.under_way = false;
    run->from_state = replay->file && replay->state;
    ph_on_failure(ph_game_abandon);
    if (run->from_state ? !load_state(replay) : !ph_begin(start.seed, level)) return false;
    if (record && !start_recording(record)) return false;
    record_and_verify_hash();
    return true;
}

void ph_game_tick(const ph_inputs *inputs) {
    if (run->playing.file) inputs = ph_replay_input(&run->playing, run->ticks);
    if (run->recording.file) ph_replay_add_input(&run->recording, inputs);
    if (PH_HAS_WORKBENCH) ph_workbench->tick(inputs);
    ph_tick(inputs);
    run->ticks++;
    record_and_verify_hash();
}

bool ph_game_over(void) {
    return ph_world.run.quitting || run->diverged ||
           (run->playing.file && run->ticks >= run->playing.header.ticks);
}

bool ph_game_end(void) {
    verify(true);
    ph_replay_close(&run->playing);
    if (!run->recording.file) return true;
    if (run->ticks % PH_REPLAY_HASH_EVERY) ph_replay_add_hash(&run->recording, ph_world_hash());
    return ph_replay_finish(&run->recording);
}

ph_platform_frame ph_game_still(void) {
    ph_comfort_options chosen = ph_comfort;
    int32_t language = ph_languages.chosen;
    ph_comfort = (ph_comfort_options){0};
    ph_languages.chosen = ph_languages.by_default;
    ph_render(PH_ONE);
    ph_platform_frame frame = ph_rendered_frame();
    ph_comfort = chosen;
    ph_languages.chosen = language;
    return frame;
}

bool ph_game_screenshot(const char *path) {
    ph_platform_frame frame = ph_game_still();
    if (ph_platform_save_picture(path, &frame)) return true;
    ph_log(PH_LOG_ERROR, "%s: the screenshot cannot be written: %s; check the path", path,
           ph_platform_error());
    return false;
}

uint32_t ph_frame_hash(const ph_platform_frame *frame) {
    size_t row_size = (size_t)frame->width * (frame->palette ? 1 : 4);
    uint32_t hash = frame->palette
                        ? ph_hash_bytes(PH_HASH_START, frame->palette, 256 * sizeof *frame->palette)
                        : ph_hash_word(PH_HASH_START, frame->fade);
    for (int y = 0; y < frame->height; y++)
        hash = ph_hash_bytes(hash, frame->pixels + y * frame->pitch, row_size);
    return hash;
}
