/* What a replay that starts in the middle of a game may carry. */
#include "base/bytes.h"
#include "fixture/fixture.h"
#include "runtime/engine.h"
#include "runtime/sampler.h"
#include "save/save.h"
#include "world/actors.h"
#include "world/snapshot.h"

#include "assets.h"

/* By then there is something in every list. */
enum { BUSY_TICK = 35 };

static ph_run_state *const run = &ph_world.run;
static ph_scene_state *const scene = &ph_world.scene;

PH_FIELDS(game, (int32_t, score), (ph_anim, emblem));

static void play_until(uint32_t tick) {
    ph_hosted_use_embedded_pack();
    assert_true(ph_game_load(NULL));
    ph_saves_supply(NULL, 0);
    ph_simulation_start(7, NULL);
    sampler_play_until(tick);
}

static int status_of(const char *path) {
    char *flags[] = {"sampler", "--headless", "--replay", (char *)path};
    log_capture();
    int status = ph_engine_start(PH_COUNT(flags), flags);
    if (status != PH_ENGINE_RUNNING) return status;
    for (uint64_t wake = 0; ph_engine_step(&wake);) continue;
    ph_simulation_draw();
    return ph_engine_stop();
}

/** Saves a replay from here, and gives the status with which the game plays it. */
static int replay_status(void) {
    assert_true(sampler_save(fixture_path("middle.rec")));
    return status_of(fixture_path("middle.rec"));
}

static void assert_refused(const char *why) {
    assert_int_equal(replay_status(), PH_EXIT_BAD_INPUT);
    assert_logged("middle.rec: the replay starts from a state that this game cannot take: ");
    assert_logged(why);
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

#define ASSERT_REFUSED(damage, why)                                                                \
    do {                                                                                           \
        play_until(BUSY_TICK);                                                                     \
        __attribute__((unused)) ph_actor *hero = ph_first(&hero_kind);                             \
        damage;                                                                                    \
        assert_refused(why);                                                                       \
    } while (0)

/* The values are those that the released version had after the same 16 ticks. */
TEST(stored_replays_of_format_2_go_on_as_they_did_with_every_part_of_their_state) {
    const struct {
        const char *file;
        int32_t score, actors, particles, camera_x, hero_x, hero_y, health;
    } samples[] = {{SAMPLES "/format_2_tick_35.rec", 76, 9, 8, 634774, 3211264, 4014080, 42},
                   {SAMPLES "/format_2_tick_65.rec", 104, 9, 8, 914597, 3801088, 3702784, 40},
                   {SAMPLES "/format_2_tick_110.rec", 136, 6, 4, 0, 2424832, 2097152, 50}};
    ph_hosted_use_embedded_pack();
    for (int i = 0; i < PH_COUNT(samples); i++) {
        assert_int_equal(status_of(samples[i].file), PH_EXIT_NOT_COMPARED);
        assert_logged("was made with other rules");
        assert_int_equal(PH_GAME_STATE()->score, samples[i].score);
        assert_int_equal(ph_count(NULL), samples[i].actors);
        assert_int_equal(ph_particle_count(), samples[i].particles);
        assert_int_equal(ph_camera_corner().x, samples[i].camera_x);
        assert_int_equal(ph_first(&hero_kind)->pos.x, samples[i].hero_x);
        assert_int_equal(ph_first(&hero_kind)->pos.y, samples[i].hero_y);
        assert_int_equal(ph_first(&hero_kind)->health, samples[i].health);
    }
}

/* Gives the alignment that C gives the type, and fails if its table leaves out more than padding.
 */
static uint32_t check_table(const ph_type *type) {
    if (type->meaning == PH_MEANS_LIST) {
        check_table(type->item);
        return sizeof(void *);
    }
    if (type->meaning != PH_MEANS_STRUCT) return type->size;
    uint32_t end = 0, widest = 1;
    PH_EACH_FIELD (field, type) {
        uint32_t alignment = check_table(field->type);
        if (field->offset != ph_align(end, alignment))
            fail_msg("%s has bytes before `%s` that are in no table", type->name, field->name);
        end = field->offset + field->count * field->type->size;
        widest = MAX(widest, alignment);
    }
    if (type->size != ph_align(end, widest))
        fail_msg("%s ends in bytes that are in no table", type->name);
    return widest;
}

TEST(every_byte_of_the_state_is_in_a_table) {
    const ph_type *roots[] = {PH_TYPE(ph_run_state), PH_TYPE(ph_scene_state), PH_TYPE(ph_actor),
                              PH_TYPE(ph_body)};
    for (int i = 0; i < PH_COUNT(roots); i++) check_table(roots[i]);
    /* These tables are written apart from their structs, so padding could hide a field. */
    const ph_type *plain[] = {PH_TYPE(ph_vec2),   PH_TYPE(ph_timer), PH_TYPE(ph_duration),
                              PH_TYPE(ph_stream), PH_TYPE(ph_shape), PH_TYPE(ph_bounds),
                              PH_TYPE(ph_script)};
    for (int i = 0; i < PH_COUNT(plain); i++) {
        ph_layout layout = ph_layout_of(plain[i], false);
        assert_int_equal(layout.extents.items->size, plain[i]->size);
        ph_layout_release(&layout);
    }
}

/* The test above sees only what is in the state. This one fails if play depends on anything else.
 */
TEST(a_new_world_that_reads_the_stored_state_at_every_tick_plays_the_same) {
    uint32_t hashes[SAMPLER_LENGTH], frames[SAMPLER_LENGTH];
    play_until(0);
    for (uint32_t tick = 0; tick < SAMPLER_LENGTH; tick++) {
        sampler_play_until(tick + 1);
        hashes[tick] = ph_simulation_hash();
        frames[tick] = ph_simulation_draw();
    }
    play_until(0);
    static ph_bytes bytes;
    for (uint32_t tick = 0; tick < SAMPLER_LENGTH; tick++) {
        bytes.count = 0;
        ph_world_write(&bytes);
        assert_true(ph_game_load(NULL));
        assert_true(ph_world_read(bytes.items, (size_t)bytes.count, &(ph_state_error){0}));
        ph_world_restored();
        sampler_play_until(tick + 1);
        assert_int_equal(ph_simulation_hash(), hashes[tick]);
        assert_int_equal(ph_simulation_draw(), frames[tick]);
    }
}

TEST(an_impossible_value_in_the_engines_state_is_refused_with_its_place) {
    ASSERT_REFUSED(run->fade.to = -1, "a fade");
    ASSERT_REFUSED(run->flash.from = PH_ONE + 1, "a fade");
    ASSERT_REFUSED(run->fade.age = -1, "a fade");
    ASSERT_REFUSED(run->scenes.fade = -1, "a fade");
    ASSERT_REFUSED(run->scenes.current = 1, "the scene is gone");
    ASSERT_REFUSED(run->scenes.next = 1, "the scene is gone");
    ASSERT_REFUSED(run->music.fade = UINT32_MAX, "the music");
    ASSERT_REFUSED(scene->age = -1, "an impossible age");
    ASSERT_REFUSED(scene->handle_doublings = 200, "damaged");
    ASSERT_REFUSED(scene->contacts.items->handle[0] = 0, "a contact");
    ASSERT_REFUSED(scene->contacts.items->handle[0] = 999, "a contact");
    ASSERT_REFUSED(scene->particles.items->looks = 0, "a particle");
    ASSERT_REFUSED(scene->particles.items->age = 1000, "a particle");
    ASSERT_REFUSED(scene->cameras[0].style.lag = -1, "the camera");
    ASSERT_REFUSED(scene->cameras[0].style.dead_zone.x = -1, "the camera");
    ASSERT_REFUSED(scene->cameras[0].shake.left = 1000, "the camera");
    ASSERT_REFUSED(scene->loops.items->pitch = 0, "a loop");
    ASSERT_REFUSED(scene->loops.items->volume = -1, "a loop");
    ASSERT_REFUSED(scene->loops.items->pan = 2 * PH_ONE, "a loop");
    ASSERT_REFUSED(scene->loops.items->priority = 1000, "a loop");
}

TEST(a_particle_with_too_many_colours_or_one_that_is_none_is_refused) {
    const ph_particle many = {.colors = {PH_RED, PH_RED, PH_RED, PH_RED}, .looks = 5};
    const ph_particle none = {.colors = {0x123456}, .looks = 1};
    ASSERT_REFUSED(*scene->particles.items = many, "a particle");
    ASSERT_REFUSED(*scene->particles.items = none, "a particle");
}

TEST(an_id_that_is_not_a_level_is_refused) {
    ASSERT_REFUSED(scene->level.id = 1, "the level is gone");
    ASSERT_REFUSED(scene->level.id = SPRITE_HERO, "the level is gone");
    ASSERT_REFUSED(run->scenes.start_level = 1, "the level is gone");
    ASSERT_REFUSED(run->scenes.start_level = SPRITE_HERO, "the level is gone");
}

TEST(an_impossible_actor_is_refused_with_its_kind) {
    const char *why = "an actor of kind hero has an impossible value";
    ASSERT_REFUSED(hero->handle = 0, "damaged");
    ASSERT_REFUSED(hero->age = -1, why);
    ASSERT_REFUSED(hero->pose = 2, why);
    ASSERT_REFUSED(hero->anim.sprite = 0, why);
    ASSERT_REFUSED(hero->invulnerable = -1, why);
    ASSERT_REFUSED(ph_actor_body(hero)->hit = 16, why);
    ASSERT_REFUSED(ph_actor_body(hero)->box.right = PH_FIX(-3), why);
    ASSERT_REFUSED(ph_actor_body(hero)->box.bottom = PH_FIX_MAX, why);
    ASSERT_REFUSED(ph_actor_body(hero)->solid_box.left = 1, why);
    ASSERT_REFUSED(ph_first(&zone_kind)->handle = hero->handle + 1024, "damaged");
}

TEST(an_animation_that_does_not_fit_its_sprite_is_refused_wherever_it_is) {
    const ph_anim cases[] = {{.sprite = 1},
                             {.sprite = SPRITE_HERO, .frame = 7, .finished = true},
                             {.sprite = SPRITE_HERO, .range = 1},
                             {.sprite = SPRITE_HERO, .range = ANIM_JUMP, .step = 2},
                             {.sprite = SPRITE_HERO, .left = INT64_MIN / 2},
                             {.sprite = SPRITE_HERO, .flicker = 9}};
    for (int i = 0; i < PH_COUNT(cases); i++)
        ASSERT_REFUSED(hero->anim = cases[i], "an animation does not fit its sprite");
    play_until(BUSY_TICK);
    PH_GAME_STATE()->emblem.frame = 7;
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
    scene->cameras[0].target = 999;
    scene->loops.items->id = 1;
    scene->level.changes.items->tile = 60000;
    *PH_ARRAY_PUSH(&scene->level.changes, "a test") = (ph_tile_change){.cell = 100000};
    assert_int_equal(replay_status(), PH_EXIT_SUCCESS);
}

TEST(a_wait_that_a_script_does_not_have_stops_the_game_when_it_is_due) {
    play_until(BUSY_TICK);
    ph_first(&turret_kind)->script.resume = 999;
    assert_stops(replay_status(), "record the replay again if it starts there");
    ph_game_end();
}
