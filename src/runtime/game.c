#include "runtime/game.h"

#include "audio/audio.h"
#include "base/bytes.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "gfx/gfx.h"
#include "runtime/rules.h"
#include "runtime/workbench.h"
#include "save/save.h"
#include "ui/pause.h"
#include "world/cargo.h"
#include "world/stage.h"
#include "world/state.h"

ph_run ph_running;
const ph_workbench_hooks *ph_workbench;

static ph_replay recording, playing;
static bool trusts_hashes;
static uint32_t agreed_until;

enum { CHECKING_ROOM = 32 << 10, CHECKING_TICKS = PH_REPLAY_HASH_EVERY * 3 / 4 };

/* The comparison of one tick's state with the replay's hash. */
static struct {
    bool under_way;
    uint32_t tick, expected;
    ph_hasher hasher;
} check;

bool ph_game_load(const char *path) {
    ph_run *run = &ph_running;
    ph_pack_close(&run->pack);
    if (!ph_pack_open(&run->pack, path, NULL) || !ph_pack_settings(&run->pack, &run->settings) ||
        !ph_gfx_start(&run->pack, run->settings.width, run->settings.height) ||
        !ph_stage_start(&run->pack, &run->settings))
        return false;
    ph_pause_start();
    return true;
}

bool ph_game_play_back(const char *path) {
    if (!ph_replay_open(&playing, path)) return false;
    if (!ph_saves_supply(playing.saves, playing.header.saves_size)) {
        ph_log(PH_LOG_ERROR, "%s: the replay's saved data is damaged; record it again", path);
        return false;
    }
    bool same_rules = playing.header.start.rules == ph_rules_hash(&ph_running.settings);
    trusts_hashes = same_rules && playing.header.start.data == ph_data_hash(&ph_running.pack);
    if (!trusts_hashes)
        ph_log(PH_LOG_WARNING,
               "%s: the replay was made with other %s, so it may play differently; record it again",
               path, same_rules ? "assets" : "rules");
    return true;
}

/* Mixes about `size` more bytes of the state that is being checked, and judges it if that is all.
 */
static void carry_on_checking(size_t size) {
    if (!check.under_way || !ph_hasher_work(&check.hasher, size)) return;
    check.under_way = false;
    ph_running.diverged = check.hasher.hash != check.expected;
    if (ph_running.diverged)
        ph_log(PH_LOG_ERROR,
               "%s: the game differs from the replay at tick %u (state %08x, not %08x), and last "
               "agreed at tick %u; if its rules have changed, raise `rules` in game.ini",
               playing.path, (unsigned)check.tick, (unsigned)check.hasher.hash,
               (unsigned)check.expected, (unsigned)agreed_until);
    agreed_until = check.tick;
}

static void compare_hashes(void) {
    uint32_t tick = ph_running.ticks, expected = 0;
    if (recording.file && tick % PH_REPLAY_HASH_EVERY == 0)
        ph_replay_add_hash(&recording, ph_state_hash());
    bool due = playing.file && ph_replay_hash(&playing, tick, &expected) && trusts_hashes &&
               !ph_running.edited;
    carry_on_checking(due ? SIZE_MAX : check.hasher.used / CHECKING_TICKS + 1);
    if (!due || ph_running.diverged) return;
    check.under_way = true;
    check.tick = tick;
    check.expected = expected;
    check.hasher.hash = PH_HASH_START;
    ph_state_hash_with(&check.hasher);
    carry_on_checking(0);
}

void ph_game_spread_checks(void) {
    check.hasher.room = CHECKING_ROOM;
    check.hasher.backlog = ph_reserve(CHECKING_ROOM, "checking a replay");
}

/* The tick that failed is in the replay, with no hash after it. */
void ph_game_abandon(void) {
    ph_saves_flush();
    if (recording.file) ph_replay_finish(&recording);
    if (PH_HAS_WORKBENCH) ph_workbench->end(true);
    ph_audio_stop();
}

/* Nothing of the first scene is heard when a replay starts further on. */
static bool enter(uint32_t seed, const char *level) {
    ph_running.from_state = playing.file && playing.state;
    if (!ph_running.from_state) return ph_stage_begin(seed, level);
    if (!PH_CARRIES_STATE) {
        ph_log(PH_LOG_ERROR,
               "%s: the replay starts in the middle of a game; play it outside a page",
               playing.path);
        return false;
    }
    ph_cargo cargo = {.from = playing.state, .size = playing.state_size};
    bool heard = ph_audio_listening();
    ph_audio_mute(true);
    if (!ph_stage_begin(seed, NULL)) return false;
    ph_audio_mute(!heard);
    if (!ph_cargo_state(&cargo)) {
        ph_log(PH_LOG_ERROR,
               "%s: the replay starts from a state that this game cannot take: %s; record it again",
               playing.path, cargo.misfit);
        return false;
    }
    ph_stage_restored();
    return true;
}

bool ph_game_begin(uint32_t seed, const char *level, const char *record) {
    ph_replay_start start = {seed, ph_rules_hash(&ph_running.settings),
                             ph_data_hash(&ph_running.pack), ""};
    if (playing.file) {
        start.seed = playing.header.start.seed;
        level = playing.header.start.level[0] ? playing.header.start.level : NULL;
    }
    if (level && ph_text_length(level) >= sizeof start.level) {
        ph_log(PH_LOG_ERROR, "--level: the name is over 127 bytes long; rename the level");
        return false;
    }
    if (level) ph_copy(start.level, level, ph_text_length(level));
    ph_running.ticks = agreed_until = 0;
    ph_running.diverged = false;
    ph_running.start = start;
    ph_on_failure(ph_game_abandon);
    if (!enter(start.seed, level)) return false;
    uint32_t saves_size = 0;
    const void *saves = ph_saves_at_start(&saves_size);
    if (record && !ph_replay_create(&recording, record, &start, saves, saves_size)) return false;
    if (PH_CARRIES_STATE && record && ph_running.from_state)
        ph_replay_add_state(&recording, playing.state, playing.state_size);
    compare_hashes();
    return true;
}

void ph_game_tick(ph_input input) {
    if (playing.file) input = ph_replay_input(&playing, ph_running.ticks);
    if (recording.file) ph_replay_add_input(&recording, input);
    if (PH_HAS_WORKBENCH) ph_workbench->tick(input);
    ph_stage_tick(input);
    ph_running.ticks++;
    compare_hashes();
}

bool ph_game_over(void) {
    return ph_stage_quitting() || ph_running.diverged ||
           (playing.file && ph_running.ticks >= playing.header.ticks);
}

bool ph_game_end(void) {
    carry_on_checking(SIZE_MAX);
    ph_replay_close(&playing);
    if (!recording.file) return true;
    if (ph_running.ticks % PH_REPLAY_HASH_EVERY) ph_replay_add_hash(&recording, ph_state_hash());
    return ph_replay_finish(&recording);
}

ph_platform_frame ph_game_still(void) {
    ph_comfort_options chosen = ph_comfort;
    ph_comfort = (ph_comfort_options){0};
    ph_stage_draw(PH_ONE);
    ph_platform_frame frame = ph_stage_frame();
    ph_comfort = chosen;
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
    uint32_t hash = ph_hash_bytes(PH_HASH_START, frame->palette, 256 * sizeof *frame->palette);
    for (int y = 0; y < frame->height; y++)
        hash = ph_hash_bytes(hash, frame->pixels + y * frame->pitch, (size_t)frame->width);
    return hash;
}
