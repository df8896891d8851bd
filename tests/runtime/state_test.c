/* What a replay that starts in the middle of a game may carry. */
#include "fixture/fixture.h"
#include "runtime/engine.h"
#include "runtime/sampler.h"
#include "save/save.h"
#include "world/actors.h"

#include "assets.h"

/* By then there is something in every block. */
enum { BUSY_TICK = 35 };

static void play_until(uint32_t tick) {
    ph_hosted_use_embedded_pack();
    assert_true(ph_game_load(NULL));
    ph_saves_supply(NULL, 0);
    ph_simulation_start(7, NULL);
    sampler_play_until(tick);
}

/** Saves a replay from here, and gives the status with which the game plays it. */
static int replay_status(void) {
    char *flags[] = {"sampler", "--headless", "--replay", (char *)fixture_path("middle.rec")};
    assert_true(sampler_save(flags[3]));
    log_capture();
    int status = ph_engine_start(PH_COUNT(flags), flags);
    if (status != PH_ENGINE_RUNNING) return status;
    for (uint64_t wake = 0; ph_engine_step(&wake);) continue;
    ph_simulation_draw();
    return ph_engine_stop();
}

static void assert_refused(const char *why) {
    assert_int_equal(replay_status(), PH_EXIT_BAD_INPUT);
    assert_logged("middle.rec: the replay starts from a state that this game cannot take: ");
    assert_logged(why);
}

static const ph_state_block *block_named(const char *name) {
    const ph_state_block *block = ph_state_blocks();
    while (g_strcmp0(block->type->name, name) != 0) block++;
    assert_true(!block->count || *block->count > 0);
    return block;
}

/** Sets a field, such as "camera.shake.left", in the first item of a block. */
static void set(const char *path, int32_t value) {
    g_auto(GStrv) names = g_strsplit(path, ".", 0);
    uint8_t *at = block_named(names[0])->memory;
    const ph_type *type = block_named(names[0])->type;
    for (char **name = names + 1; *name; name++) {
        const ph_field *field = type->fields;
        while (strcmp(field->name, *name) != 0) field++;
        at += field->offset;
        type = field->type;
    }
    memcpy(at, &value, MIN(type->size, sizeof value));
}

TEST(every_state_that_play_reaches_is_taken_and_goes_on_as_it_would_have) {
    for (uint32_t tick = 0; tick < SAMPLER_LENGTH; tick += 4) {
        play_until(tick + SAMPLER_REPLAY_TICKS);
        uint32_t state = ph_simulation_hash(), frame = ph_simulation_draw();
        play_until(tick);
        assert_int_equal(replay_status(), PH_EXIT_SUCCESS);
        assert_int_equal(ph_simulation_hash(), state);
        assert_int_equal(ph_simulation_draw(), frame);
    }
}

TEST(an_impossible_value_in_a_block_is_refused_with_the_blocks_name) {
    const struct {
        const char *path;
        int32_t value;
    } cases[] = {{"fades.fade.to", -1},         {"fades.flash.from", PH_ONE + 1},
                 {"fades.fade.age", -1},        {"particle.looks", 0},
                 {"course.fade", -1},           {"progress.age", -1},
                 {"contact.handle", 0},         {"contact.handle", 999},
                 {"particle.age", 1000},        {"tile_change.cell", 1000},
                 {"camera.style.lag", -1},      {"camera.style.dead_zone.x", -1},
                 {"camera.shake.left", 1000},   {"sound_wish.pitch", 0},
                 {"sound_wish.volume", -1},     {"sound_wish.pan", 2 * PH_ONE},
                 {"sound_wish.priority", 1000}, {"music_wish.fade", -1}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        play_until(BUSY_TICK);
        set(cases[i].path, cases[i].value);
        int length = (int)strcspn(cases[i].path, ".");
        g_autofree char *why = g_strdup_printf("\"%.*s\" is impossible", length, cases[i].path);
        assert_refused(why);
    }
}

TEST(a_particle_with_too_many_colours_or_one_that_is_none_is_refused) {
    for (int many = 0; many < 2; many++) {
        play_until(BUSY_TICK);
        set("particle.sprite", 0);
        set("particle.looks", PH_PARTICLE_COLORS + many);
        if (!many) set("particle.colors", 0x123456);
        assert_refused("\"particle\" is impossible");
    }
}

TEST(an_id_that_is_not_a_level_is_refused) {
    const char *paths[] = {"open_level.id", "course.stand_in"};
    for (int i = 0; i < 4; i++) {
        play_until(BUSY_TICK);
        set(paths[i % 2], i < 2 ? 1 : (int32_t)SPRITE_HERO);
        assert_refused("the level is gone");
    }
}

#define ASSERT_HERO_REFUSED(damage, why)                                                           \
    do {                                                                                           \
        play_until(BUSY_TICK);                                                                     \
        ph_actor *hero = ph_first(&hero_kind);                                                     \
        damage;                                                                                    \
        assert_refused(why);                                                                       \
    } while (0)

TEST(an_impossible_actor_is_refused_with_its_kind) {
    const char *why = "an actor of kind hero has an impossible value";
    ASSERT_HERO_REFUSED(hero->handle = 0, why);
    ASSERT_HERO_REFUSED(hero->age = -1, why);
    ASSERT_HERO_REFUSED(hero->pose = 2, why);
    ASSERT_HERO_REFUSED(hero->anim.sprite = 0, why);
    ASSERT_HERO_REFUSED(hero->size.y = -1, why);
    ASSERT_HERO_REFUSED(hero->scale = -1, why);
    ASSERT_HERO_REFUSED(ph_actor_body(hero)->hit = 16, why);
    ASSERT_HERO_REFUSED(ph_actor_body(hero)->box.right = PH_FIX(-3), why);
    ASSERT_HERO_REFUSED(ph_actor_body(hero)->box.bottom = PH_FIX_MAX, why);
    ASSERT_HERO_REFUSED(ph_actor_body(hero)->solid_box.left = 1, why);
    ASSERT_HERO_REFUSED(ph_first(&zone_kind)->handle = hero->handle + 1024, "of kind zone");
}

TEST(an_animation_that_does_not_fit_its_sprite_is_refused_wherever_it_is) {
    const ph_anim cases[] = {{.sprite = 1},
                             {.sprite = SPRITE_HERO, .frame = 7, .finished = true},
                             {.sprite = SPRITE_HERO, .range = 1},
                             {.sprite = SPRITE_HERO, .range = ANIM_JUMP, .step = 2},
                             {.sprite = SPRITE_HERO, .left = INT64_MIN / 2},
                             {.sprite = SPRITE_HERO, .flicker = 9}};
    for (int i = 0; i < PH_COUNT(cases); i++)
        ASSERT_HERO_REFUSED(hero->anim = cases[i], "an animation does not fit its sprite");
    play_until(BUSY_TICK);
    set("game.emblem.frame", 7);
    assert_refused("an animation does not fit its sprite");
}

TEST(saved_data_that_is_cut_is_refused) {
    play_until(BUSY_TICK);
    ph_records_bytes(&ph_saves()->changes)->count--;
    assert_refused("what the game had saved is damaged");
}

TEST(a_floor_that_is_not_solid_and_ids_that_name_nothing_do_no_harm) {
    play_until(BUSY_TICK);
    PH_EACH (crate, &crate_kind) ph_actor_body(crate)->floor = ph_first(&turret_kind)->handle;
    set("camera.target", 999);
    set("sound_wish.id", 1);
    set("tile_change.tile", 60000);
    assert_int_equal(replay_status(), PH_EXIT_SUCCESS);
}

TEST(a_wait_that_a_script_does_not_have_stops_the_game_when_it_is_due) {
    play_until(BUSY_TICK);
    ph_first(&turret_kind)->script.resume = 999;
    assert_stops(replay_status(), "record the replay again if it starts there");
    ph_game_end();
}
