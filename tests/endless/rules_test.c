/* The expected numbers are those of games/endless/DESIGN.md. */
#include "bot.h"
#include "src/bosses/boss.h"
#include "src/ship.h"
#include "src/waves.h"
#include "support/check.h"

static void run(int ticks, uint32_t held) {
    for (int i = 0; i < ticks; i++) ph_simulation_tick((ph_input){.held = held});
}

static void press(ph_action action) {
    run(1, PH_HOLD(action));
    run(1, 0);
}

static void run_until_scene(const ph_scene *scene) {
    for (int i = 0; i < 2000 && ph_scene_current() != scene; i++) run(1, 0);
    assert_ptr_equal(ph_scene_current(), scene);
    run(30, 0);
}

/* Nothing arrives in the first 110 ticks of a wave. */
static game *begin(const char *wave) {
    ph_simulation_start(1, wave);
    run(1, 0);
    return PH_GAME_STATE();
}

static ph_actor *ship(void) {
    return ph_first(&ship_kind);
}

static void make_safe(void) {
    ph_protect(ship(), ph_ticks(60000));
}

static void make_ready(void) {
    while (ship()->invulnerable) {
        run(1, 0);
        PH_EACH (each, &spikey_kind) ph_remove(each);
    }
}

static void hit_ship(void) {
    enemy_fire(ship()->pos, DOWNWARD, (volley){.speed = PH_ONE});
    run(3, 0);
}

/* The health that `target` loses to a bolt that starts on it, `down` pixels below its middle. */
static int32_t bolt_damage(ph_handle target, int across, int down) {
    int32_t before = ph_actor_of(target)->health;
    ph_handle bolt =
        bolt_fire(ph_vec_add(ph_actor_of(target)->pos, ph_vec(across, down)), PH_DEGREES(270))
            ->handle;
    run(4, 0);
    ph_remove(ph_actor_of(bolt));
    return before - ph_actor_of(target)->health;
}

static ph_actor *meet_boss(const char *wave) {
    game *state = begin(wave);
    for (item each = 0; each < ITEM_COUNT; each++) state->levels[each] = 0;
    make_safe();
    while (!boss_present() || boss_present()->pos.y < PH_FIX(45)) run(1, 0);
    return boss_present();
}

static void assert_wave_sends(const char *wave, const int wanted[8]) {
    const ph_kind *kinds[] = {&spikey_kind, &gunner_kind, &diver_kind,  &splitter_kind,
                              &warden_kind, &miner_kind,  &lancer_kind, &carrier_kind};
    int seen[8] = {0};
    begin(wave);
    while (ph_scene_current() == &play_scene) {
        run(1, 0);
        for (int i = 0; i < 8; i++) {
            seen[i] += ph_count(kinds[i]);
            PH_EACH (each, kinds[i]) ph_remove(each);
        }
    }
    assert_memory_equal(seen, wanted, sizeof seen);
}

TEST(each_wave_sends_its_column_of_the_table_and_later_laps_more) {
    assert_wave_sends("1", (int[8]){14});
    assert_wave_sends("3", (int[8]){12, 5, 8});
    assert_wave_sends("9", (int[8]){12, 5, 8, 4, 3, 3, 3, 2});
    assert_wave_sends("18", (int[8]){24, 10, 16});
    assert_wave_sends("993", (int[8]){48, 20, 32});
}

TEST(enemies_come_evenly_over_twenty_seconds) {
    begin("1");
    make_safe();
    run(110 + 660, 0);
    assert_int_equal(ph_count(&spikey_kind), 7);
    run(700, 0);
    assert_int_equal(ph_count(&spikey_kind), 14);
}

TEST(each_enemy_has_its_health_and_pays_its_points_and_credits) {
    static const struct {
        const ph_kind *kind;
        int32_t health, points, credits;
    } rows[] = {{&spikey_kind, 24, 100, 5},  {&gunner_kind, 36, 200, 10},
                {&diver_kind, 18, 150, 5},   {&splitter_kind, 48, 200, 5},
                {&warden_kind, 48, 300, 10}, {&miner_kind, 72, 300, 10},
                {&lancer_kind, 48, 350, 10}, {&carrier_kind, 240, 800, 30}};
    for (int i = 0; i < PH_COUNT(rows); i++) {
        const game *state = begin("1");
        ph_actor *enemy = enemy_spawn(rows[i].kind, ph_vec(130, 120));
        ph_hurt(enemy, rows[i].health - 1, NULL);
        assert_true(ph_alive(enemy));
        ph_hurt(enemy, 1, NULL);
        run(1, 0);
        assert_int_equal(state->score, rows[i].points);
        assert_int_equal(ph_count(&splinter_kind), rows[i].kind == &splitter_kind ? 3 : 0);
        PH_EACH (each, &splinter_kind) ph_remove(each);
        run(90, 0);
        assert_int_equal(state->credits, rows[i].credits);
    }
}

TEST(health_grows_with_each_wave_and_points_with_each_lap) {
    const foe *spikey = foe_of(&spikey_kind);
    assert_int_equal(foe_health(spikey, 2), 25);
    assert_int_equal(foe_health(spikey, 11), 60);
    assert_int_equal(foe_health(spikey, 21), 144);
    assert_int_equal(foe_points(spikey, 15), 100);
    assert_int_equal(foe_points(spikey, 16), 200);
}

TEST(a_bolt_of_level_n_hits_n_plus_one_enemies_each_a_quarter_weaker) {
    static const int32_t losses[][6] = {{12}, {12, 9}, {12, 9, 6}, {12, 9, 6, 3}, {12, 9, 6, 3, 3}};
    for (int level = 0; level < PH_COUNT(losses); level++) {
        begin("1")->levels[ITEM_PIERCE] = level;
        ph_handle column[6];
        for (int i = 0; i < 6; i++)
            column[i] = enemy_spawn(&splinter_kind, ph_vec(40, 160 - 25 * i))->handle;
        PH_EACH (each, &splinter_kind) each->health = 100;
        bolt_fire(ph_vec(40, 190), PH_DEGREES(270));
        run(40, 0);
        for (int i = 0; i < 6; i++)
            assert_int_equal(100 - ph_actor_of(column[i])->health, losses[level][i]);
    }
}

TEST(a_wardens_shield_stops_bolts_unless_they_pierce_or_it_has_turned) {
    game *state = begin("1");
    make_safe();
    ph_handle warden = enemy_spawn(&warden_kind, ph_vec(130, 60))->handle;
    run(1, 0);
    assert_int_equal(bolt_damage(warden, 0, 20), 0);
    state->levels[ITEM_PIERCE] = 1;
    assert_int_equal(bolt_damage(warden, 0, 20), 12);
    state->levels[ITEM_PIERCE] = 0;
    run(200, 0);
    PH_EACH (each, &spikey_kind) ph_remove(each);
    assert_int_equal(bolt_damage(warden, 0, 20), 12);
}

TEST(a_laser_is_harmless_while_it_warns_and_then_kills_what_stays_in_its_wedge) {
    const game *state = begin("1");
    make_ready();
    beam_fire(ph_spawn(&claw_kind, ph_vec(100, 20)), ph_vec(0, 0));
    run(69, 0);
    assert_int_equal(state->ships, 3);
    PH_EACH (each, &spikey_kind) ph_remove(each);
    run(50, 0);
    assert_int_equal(state->ships, 2);
}

TEST(the_shop_sells_each_level_at_its_price_and_never_on_credit) {
    static const int32_t prices[ITEM_COUNT][6] = {
        {90, 190, 290, 390, 490}, {80, 160, 240, 320, 400}, {80, 160, 240}, {150, 360, 570, 780},
        {70, 130, 190, 250},      {400, 500, 600},          {100, 150}};
    game *state = begin("1");
    ph_scene_go(&shop_scene);
    run_until_scene(&shop_scene);
    for (item each = 0; each < ITEM_COUNT; each++, press(PH_DOWN)) {
        int level = 0;
        for (; prices[each][level]; level++) {
            state->credits = prices[each][level] - 1;
            press(PH_CONFIRM);
            assert_int_equal(state->levels[each], level);
            state->credits++;
            press(PH_CONFIRM);
            assert_int_equal(state->levels[each], level + 1);
            assert_int_equal(state->credits, 0);
        }
        state->credits = 9000;
        press(PH_CONFIRM);
        assert_int_equal(state->levels[each], level);
        assert_int_equal(state->credits, 9000);
    }
    press(PH_CONFIRM);
    run_until_scene(&play_scene);
    assert_int_equal(state->wave, 2);
    assert_int_equal(state->ships, 5);
    assert_int_equal(state->charges, 3);
}

typedef struct flight {
    int bolts, damage, pixels;
} flight;

/* What a ship with one item does in 42 ticks of flying left and firing. */
static flight test_fly(item which, int level) {
    begin("1")->levels[which] = level;
    run(50, 0);
    ph_fix from = ship()->pos.x;
    flight result = {0};
    for (int i = 0; i < 42; i++) {
        run(1, PH_HOLD(PH_LEFT) | PH_HOLD(PH_FIRE));
        PH_EACH (bolt, &bolt_kind) {
            result.bolts++;
            result.damage = bolt->damage;
            ph_remove(bolt);
        }
    }
    result.pixels = ph_round(from - ship()->pos.x);
    return result;
}

TEST(upgrades_change_the_ship_as_the_shop_says) {
    flight plain = test_fly(ITEM_DAMAGE, 0);
    assert_memory_equal(&plain, (&(flight){3, 12, 63}), sizeof plain);
    assert_int_equal(test_fly(ITEM_DAMAGE, 5).damage, 32);
    assert_int_equal(test_fly(ITEM_RATE, 5).bolts, 6);
    assert_int_equal(test_fly(ITEM_SPREAD, 4).bolts, 2 * 5);
    assert_int_equal(test_fly(ITEM_SPEED, 4).pixels, 105);
    assert_int_equal(test_fly(ITEM_SHIELD, 3).pixels, 47);
}

TEST(a_shield_takes_a_hit_and_the_ship_flickers_while_it_is_safe) {
    game *state = begin("1");
    make_ready();
    state->charges = 1;
    hit_ship();
    assert_int_equal(state->charges, 0);
    int hidden = 0;
    for (int i = 0; i < 16; i++, run(1, 0)) hidden += !ph_anim_visible(&ship()->anim);
    assert_int_equal(hidden, 8);
    hit_ship();
    assert_int_equal(state->ships, 3);
    make_ready();
    hit_ship();
    assert_int_equal(state->ships, 2);
    assert_null(ship());
    run(90, 0);
    assert_non_null(ship());
}

TEST(a_shield_regains_one_charge_in_each_wave) {
    game *state = begin("1");
    state->levels[ITEM_SHIELD] = 2;
    for (int wave = 1; wave <= 3; wave++) {
        ph_scene_go(&play_scene);
        run(2, 0);
        assert_int_equal(state->charges, ph_min(wave, 2));
    }
}

TEST(bosses_change_phase_at_each_third_and_their_death_ends_the_wave) {
    static const struct {
        const char *wave;
        const ph_kind *kind;
        int32_t health, points;
    } bosses[] = {{"5", &ironclad_kind, 2448, 10000},
                  {"10", &gorgon_kind, 5424, 20000},
                  {"15", &serpent_kind, 19764, 40000}};
    for (int i = 0; i < PH_COUNT(bosses); i++) {
        ph_actor *boss = meet_boss(bosses[i].wave);
        assert_ptr_equal(ph_kind_of(boss), bosses[i].kind);
        assert_int_equal(boss->health, bosses[i].health);
        for (int phase = 1; phase <= 3; phase++) {
            boss->health = bosses[i].health * (4 - phase) / 3;
            assert_int_equal(boss_phase(boss), phase);
            boss->health = bosses[i].health * (3 - phase) / 3 + 1;
            assert_int_equal(boss_phase(boss), phase);
        }
        ph_kill(boss);
        run(2, 0);
        assert_int_equal(ph_count_in(ENEMIES | SHOTS), 0);
        assert_in_range(PH_GAME_STATE()->score, bosses[i].points, bosses[i].points + 3000);
        run_until_scene(&shop_scene);
    }
}

static bool boss_uses_laser(const char *wave, int32_t health) {
    meet_boss(wave)->health = health;
    for (int i = 0; i < 2500 && !ph_first(&beam_kind); i++) run(1, 0);
    return ph_first(&beam_kind) != NULL;
}

TEST(later_phases_bring_new_attacks) {
    assert_false(boss_uses_laser("5", 817));
    assert_true(boss_uses_laser("5", 816));
    assert_false(boss_uses_laser("10", 3617));
    assert_true(boss_uses_laser("10", 3616));
}

TEST(weak_points_take_the_damage_that_armour_turns_away) {
    ph_handle boss = meet_boss("5")->handle;
    assert_int_equal(bolt_damage(boss, 0, 30), 0);
    run(80, 0);
    assert_int_equal(bolt_damage(boss, 0, 30), 12);
    assert_int_equal(bolt_damage(boss, 21, 34), 0);

    boss = meet_boss("10")->handle;
    assert_int_equal(bolt_damage(boss, 0, 30), 3);
    while (!ph_first(&shot_kind)) run(1, 0);
    assert_int_equal(bolt_damage(boss, 0, 30), 12);

    boss = meet_boss("15")->handle;
    int hearts = 0;
    PH_EACH (coil, &coil_kind) {
        int32_t before = ph_actor_of(boss)->health;
        ph_hurt(coil, 12, NULL);
        hearts += before - ph_actor_of(boss)->health == 12;
    }
    assert_int_equal(hearts, 4);
}

TEST(a_wave_that_is_never_fought_ends_at_its_time_limit) {
    static const char *const waves[] = {"14", "15"};
    for (int i = 0; i < 2; i++) {
        begin(waves[i]);
        make_safe();
        run(70 * 75 * (i + 1), 0);
        assert_true(ph_count_in(ENEMIES) > 0);
        run_until_scene(&shop_scene);
    }
}

TEST(nothing_overflows_in_wave_1000_or_the_last) {
    static const char *const waves[] = {"999", "1000", "9990", "9999"};
    log_capture();
    for (int i = 0; i < PH_COUNT(waves); i++) {
        game *state = begin(waves[i]);
        state->score = 9999000;
        state->credits = 99990;
        make_safe();
        run(1200, PH_HOLD(PH_FIRE));
        ph_simulation_draw();
        assert_true(ph_count_in(ENEMIES) > 0);
        for (int tick = 0; tick < 6000 && ph_scene_current() == &play_scene; tick++, run(1, 0))
            PH_EACH (each, NULL)
                if (each->group & ENEMIES) ph_kill(each);
        assert_int_equal(state->score, 9999999);
        assert_int_equal(state->credits, 99999);
    }
    assert_string_equal(log_captured(), "");
    assert_int_equal(foe_health(foe_of(&gorgon_kind), 1000), 362280);
    assert_int_equal(wave_pace(1000), 2 * PH_ONE);
}

TEST(a_game_that_is_abandoned_still_earns_its_place) {
    begin("3")->score = 9000;
    ph_scene_go(&title_scene);
    run_until_scene(&scores_scene);
    assert_int_equal(PH_GAME_STATE()->best.places[6].score, 9000);
}

TEST(a_high_score_takes_its_place_and_initials_and_is_loaded_again) {
    game *state = begin("7");
    state->score = 50001;
    state->ships = 1;
    ph_kill(ship());
    run_until_scene(&scores_scene);
    /* The keys are in rows of seven, and the third letter leads to OK. */
    const ph_action keys[] = {PH_RIGHT,   PH_CONFIRM, PH_CONFIRM, PH_BACK,    PH_DOWN,
                              PH_CONFIRM, PH_LEFT,    PH_CONFIRM, PH_CONFIRM, PH_FIRE};
    for (int i = 0; i < PH_COUNT(keys); i++) press(keys[i]);
    run_until_scene(&title_scene);
    state->best = (high_scores){0};
    scores_load();
    assert_string_equal(state->best.places[3].initials, "BIH");
    assert_int_equal(state->best.places[3].score, 50001);
    assert_int_equal(state->best.places[3].wave, 7);
    assert_int_equal(state->best.places[4].score, 50000);
    assert_int_equal(scores_insert(&state->best, (high_score){"LOW", 8000, 1}), PLACES);
}

static void click(int16_t x, int16_t y) {
    ph_simulation_tick((ph_input){.held = PH_HOLD(PH_CLICK), .mouse_x = x, .mouse_y = y});
    ph_simulation_tick((ph_input){.mouse_x = x, .mouse_y = y});
}

TEST(the_shop_and_the_initials_work_by_clicks) {
    game *state = begin("1");
    ph_scene_go(&shop_scene);
    run_until_scene(&shop_scene);
    state->credits = 240;
    click(100, 66);
    click(100, 66);
    assert_int_equal(state->levels[1], 2);
    click(100, 180);
    run_until_scene(&play_scene);
    state->score = 999999;
    ph_scene_go(&scores_scene);
    run_until_scene(&scores_scene);
    click(198, 164);
    click(46, 86);
    click(84, 86);
    click(274, 164); /* OK */
    click(274, 164);
    assert_string_equal(state->best.places[0].initials, "ZAB");
    assert_false(ph_scene_leaving());
    click(160, 100);
    run_until_scene(&title_scene);
}

static void mash_until(const ph_scene *scene, ph_input input, int every) {
    for (int after = 0, tick = 0; after < 300; after += ph_scene_current() == scene, tick++) {
        ph_simulation_tick(tick % every ? (ph_input){0} : input);
        PH_EACH (each, &spikey_kind) ph_remove(each);
        assert_true(tick < 5000);
    }
    run(50, 0);
}

TEST(tapping_fire_into_the_shop_buys_nothing_and_into_the_scores_signs_nothing) {
    static const ph_input taps[] = {{.held = PH_HOLD(PH_FIRE) | PH_HOLD(PH_CONFIRM), .typed = " "},
                                    {.held = PH_HOLD(PH_FIRE), .typed = "x"}};
    for (int i = 0; i < 4; i++) {
        int every = i < 2 ? 6 : 35;
        game *state = begin("1");
        state->credits = 100;
        mash_until(&shop_scene, taps[i % 2], every);
        assert_int_equal(state->levels[ITEM_DAMAGE], 0);
        press(PH_FIRE);
        assert_int_equal(state->levels[ITEM_DAMAGE], 1);

        begin("1")->score = 999999;
        state->ships = 1;
        ph_kill(ship());
        mash_until(&scores_scene, taps[i % 2], every);
        assert_string_equal(state->best.places[0].initials, "---");
        ph_simulation_tick((ph_input){.typed = "k7\bJoe"});
        assert_string_equal(state->best.places[0].initials, "JOE");
    }
}

TEST(a_finger_looks_at_an_item_before_it_buys) {
    game *state = begin("1");
    ph_scene_go(&shop_scene);
    run_until_scene(&shop_scene);
    state->credits = 240;
    for (int taps = 0; taps < 3; taps++) {
        assert_int_equal(state->levels[ITEM_RATE], taps == 2);
        ph_input finger = {.mouse_x = 100, .mouse_y = 43, .touch = true};
        ph_simulation_tick(finger);
        finger.held = PH_HOLD(PH_CLICK);
        ph_simulation_tick(finger);
    }
}

TEST(a_bolt_scores_a_moth_and_flies_on_and_a_moth_does_the_ship_no_harm) {
    const game *state = begin("1");
    make_ready();
    ph_actor *moth = ph_first(&moth_kind);
    moth->pos = ph_vec(40, 180);
    ph_handle bolt = bolt_fire(ph_vec(40, 186), PH_DEGREES(270))->handle;
    run(3, 0);
    assert_true(state->score == 10 && ph_actor_of(bolt));
    ph_first(&moth_kind)->pos = ship()->pos;
    run(3, 0);
    assert_true(state->score == 20 && state->ships == 3 && state->credits == 0);
}
