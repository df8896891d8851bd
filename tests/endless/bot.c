#include "bot.h"

#include "src/look.h"
#include "src/pilot.h"
#include "src/waves.h"

/* The row to go to in the shop. The one after the items is Launch. */
static int wanted_row(int taste) {
    if (taste != BUY_NOTHING && item_owned(ITEM_SHIP) == 1 && item_affordable(ITEM_SHIP))
        return ITEM_SHIP;
    item best = ITEM_COUNT;
    int32_t least = INT32_MAX;
    for (item each = 0; each < ITEM_COUNT && taste != BUY_NOTHING; each++) {
        int32_t felt = item_price(each) / ((int)each == taste ? 2 : 1);
        if (item_sold_out(each) || felt >= least) continue;
        least = felt;
        best = each;
    }
    return best < ITEM_COUNT && item_affordable(best) ? (int)best : ITEM_COUNT;
}

static uint32_t shop(bot *player) {
    int step = ph_sign(wanted_row(player->taste) - player->row);
    player->row += step;
    return PH_HOLD(step > 0 ? PH_DOWN : step < 0 ? PH_UP : PH_CONFIRM);
}

static void decide(bot *player) {
    player->held = pilot_choose(PH_PLAYER_1);
    player->wait = ph_stream_range(&player->dice, player->reflex / 2, player->reflex * 3 / 2);
}

ph_input bot_input(bot *player) {
    const ph_scene *scene = ph_scene_current();
    if (scene == &play_scene) {
        player->row = 0;
        if (player->reflex == 0)
            player->held = PH_HOLD(PH_FIRE);
        else if (--player->wait <= 0)
            decide(player);
    } else if (ph_scene_leaving() || ph_scene_age() <= FADE_TICKS || ph_scene_age() % 8 != 0) {
        player->held = 0;
    } else {
        player->held = scene == &shop_scene ? shop(player) : PH_HOLD(PH_CONFIRM);
    }
    return (ph_input){.held = player->held};
}

static void add_tick(tally *sums, int32_t ships_lost) {
    int foes = 0;
    PH_EACH (each, NULL) {
        if (ph_off_screen(each, 0) || each->pos.x > PH_FIX(FIELD_WIDTH)) continue;
        sums->things++;
        foes += (each->group & (ENEMIES | SHOTS | PREY)) != 0;
    }
    sums->ticks++;
    sums->ships_lost += ships_lost;
    sums->foes += foes;
    sums->things += ph_particle_count();
    sums->sparse += foes <= 3;
}

outcome bot_play(bot player, uint32_t seed, const char *level, int32_t last_wave,
                 ph_input *inputs) {
    ph_simulation_start(seed, level);
    player.dice = ph_stream_from(seed);
    outcome result = {0};
    int32_t wave_ticks = 0;
    while (PH_GAME_STATE()->ships > 0 && result.waves_cleared < last_wave) {
        if (result.ticks == MOST_GAME_TICKS) ph_fail("the game with seed %u has stalled", seed);
        ph_input input = bot_input(&player);
        if (inputs) inputs[result.ticks] = input;
        int32_t ships = PH_GAME_STATE()->ships;
        ph_simulation_tick(input);
        result.ticks++;
        int32_t wave = PH_GAME_STATE()->wave, lost = ships - PH_GAME_STATE()->ships;
        if (ph_scene_current() == &play_scene && ph_count_in(ENEMIES) > 0) {
            if (result.ticks <= MINUTE) add_tick(&result.first_minute, lost);
            if (wave <= TALLIED_WAVES) add_tick(&result.waves[wave - 1], lost);
        }
        if (ph_scene_current() == &play_scene) {
            wave_ticks = ph_scene_age();
            result.longest_wave = ph_max(result.longest_wave, wave_ticks);
            result.most_actors = ph_max(result.most_actors, ph_count(NULL));
        } else if (ph_scene_current() == &shop_scene && wave_ticks > 0) {
            result.waves_cleared = wave;
            result.withdrawals += wave_ticks > wave_time_limit(wave);
            wave_ticks = 0;
        }
    }
    result.score = PH_GAME_STATE()->score;
    return result;
}
