#include "fixture/fixture.h"

#include "world/kinds.h"
#include "world/view.h"

PH_FIELDS(game, (int32_t, started), (int32_t, died), (int32_t, ticks));
PH_GAME();
PH_SCENE(empty, .background = PH_NAVY);

PH_KIND(dot, .vel = PH_VEC(1, 0));
PH_KIND(block, .sprite = SPRITE_BLOCK, .group = 2);
PH_KIND(brief, .lifetime = 5);

PH_FIELDS(tagged, (int32_t, tag), (ph_fix, speed));
extern const ph_kind tagged_kind;

static void note_start(ph_actor *self) {
    PH_GAME_STATE()->started += PH_STATE(self, tagged)->tag;
}

static void note_tick(ph_actor *self) {
    PH_GAME_STATE()->ticks += self->age > 0;
}

static void kill_next(ph_actor *self) {
    PH_GAME_STATE()->died++;
    ph_kill(ph_actor_of(self->handle - 1));
}

PH_KIND(tagged, .start = note_start, .tick = note_tick, .died = kill_next);
PH_KIND(cousin, .fields = PH_TYPE(tagged));

PH_FIELDS(giant, (int32_t, tag), (uint8_t, bulk, 1000));
PH_KIND(giant, .health = 1);

TEST(spawning_runs_no_hook_until_the_actor_has_been_set_up) {
    fixture_start(NULL);
    PH_STATE(ph_spawn(&tagged_kind, ph_vec(0, 0)), tagged)->tag = 7;
    assert_int_equal(PH_GAME_STATE()->started, 0);
    fixture_run(3);
    assert_int_equal(PH_GAME_STATE()->started, 7);
    assert_int_equal(PH_GAME_STATE()->ticks, 3);
}

TEST(actors_move_by_their_velocity_and_die_of_age) {
    fixture_start(NULL);
    ph_spawn(&brief_kind, ph_vec(0, 0));
    ph_spawn(&dot_kind, ph_vec(10, 20));
    fixture_run(4);
    assert_int_equal(ph_count(NULL), 2);
    fixture_run(1);
    assert_null(ph_first(&brief_kind));
    assert_true(ph_vec_equal(ph_first(NULL)->pos, ph_vec(15, 20)));
}

TEST(a_pointer_to_an_actor_stays_good_however_many_more_are_spawned) {
    fixture_start(NULL);
    ph_actor *first = ph_spawn(&giant_kind, ph_vec(3, 4));
    for (int i = 0; i < 20000; i++) assert_true(ph_alive(ph_spawn(&dot_kind, ph_vec(0, 0))));
    assert_ptr_equal(ph_first(NULL), first);
    assert_ptr_equal(ph_actor_of(first->handle), first);
    assert_int_equal(first->pos.y, PH_FIX(4));
    assert_int_equal(ph_count(NULL), 20001);
    assert_string_equal(log_captured(), "");
}

static void split(ph_actor *self) {
    ph_spawn(ph_kind_of(self), self->pos);
}

PH_KIND(amoeba, .start = split);

TEST(spawning_without_end_stops_the_game_at_the_stated_limit) {
    fixture_start(NULL);
    ph_spawn(&amoeba_kind, ph_vec(0, 0));
    assert_stops(fixture_run(1), "another amoeba would pass the limit of 1,000,000 actors");
}

TEST(a_call_that_needs_an_actor_names_itself_when_it_gets_null) {
    fixture_start(NULL);
    ph_actor *none = ph_first(&dot_kind), *some = ph_spawn(&block_kind, ph_vec(0, 0));
    assert_stops((void)PH_STATE(none, tagged), "PH_STATE was given NULL");
    assert_stops(ph_kind_of(none), "ph_kind_of was given NULL");
    assert_stops(ph_next(none, NULL), "ph_next was given NULL");
    assert_stops(ph_protect(none, ph_ticks(1)), "ph_protect was given NULL");
    assert_stops(ph_actors_touch(some, none), "ph_actors_touch was given NULL");
    assert_stops(ph_actor_touches(none, ph_box(0, 0, 1, 1)), "ph_actor_touches was given NULL");
    assert_stops(ph_off_screen(none, 0), "ph_off_screen was given NULL");
    assert_stops(ph_actor_draw(none, 0, 0), "ph_actor_draw was given NULL");
    assert_stops(ph_body_jump(none, PH_ONE), "ph_body_jump was given NULL");
}

TEST(protection_lasts_as_long_as_was_asked) {
    fixture_start(NULL);
    ph_actor *hero = ph_spawn(&giant_kind, ph_vec(0, 0));
    ph_protect(hero, ph_seconds(1200));
    fixture_run(1200 * 60 - 1);
    assert_false(ph_hurt(hero, 1, NULL));
    fixture_run(1);
    assert_true(ph_hurt(hero, 1, NULL));
}

PH_FIELDS(mayfly, (int32_t, worth));

static void hatch(ph_actor *self) {
    PH_GAME_STATE()->started++;
    PH_STATE(self, mayfly)->worth = 10;
}

static void pay_out(ph_actor *self) {
    PH_GAME_STATE()->died += PH_STATE(self, mayfly)->worth;
}

PH_KIND(mayfly, .health = 1, .start = hatch, .died = pay_out);

TEST(an_actor_killed_in_the_tick_that_spawned_it_starts_once_and_then_dies) {
    fixture_start(NULL);
    ph_kill(ph_spawn(&mayfly_kind, ph_vec(0, 0)));
    ph_hurt(ph_spawn(&mayfly_kind, ph_vec(0, 0)), 1, NULL);
    fixture_run(1);
    assert_int_equal(PH_GAME_STATE()->started, 2);
    assert_int_equal(PH_GAME_STATE()->died, 20);
    assert_int_equal(ph_count(NULL), 0);
}

TEST(an_actor_removed_in_the_tick_that_spawned_it_runs_no_hook) {
    fixture_start(NULL);
    ph_remove(ph_spawn(&mayfly_kind, ph_vec(0, 0)));
    fixture_run(1);
    assert_int_equal(PH_GAME_STATE()->started + PH_GAME_STATE()->died, 0);
}

TEST(a_long_chain_of_deaths_ends_within_the_tick) {
    fixture_start(NULL);
    ph_actor *last = NULL;
    for (int i = 0; i < 100000; i++) last = ph_spawn(&tagged_kind, ph_vec(0, 0));
    ph_kill(last);
    ph_kill(last);
    fixture_run(1);
    assert_int_equal(PH_GAME_STATE()->died, 100000);
    assert_int_equal(ph_count(NULL), 0);
}

TEST(a_large_kind_does_not_make_small_ones_larger) {
    fixture_start(NULL);
    size_t before = ph_snapshot_size();
    ph_spawn(&dot_kind, ph_vec(0, 0));
    assert_int_equal(ph_snapshot_size() - before, sizeof(int32_t) + sizeof(ph_actor));
}

static int32_t *tag_of(ph_actor *actor) {
    return ph_kind_of(actor) == &giant_kind ? &PH_STATE(actor, giant)->tag
                                            : &PH_STATE(actor, tagged)->tag;
}

TEST(handles_name_the_same_actor_through_any_spawning_and_killing) {
    fixture_start(NULL);
    enum { SPAWNS = 3000 };
    static ph_handle handles[SPAWNS];
    static bool living[SPAWNS];
    ph_stream stream = ph_stream_from(3);
    for (int32_t count = 0; count < SPAWNS; count++) {
        ph_actor *actor =
            ph_spawn(ph_stream_range(&stream, 0, 9) ? &cousin_kind : &giant_kind, ph_vec(0, 0));
        *tag_of(actor) = count;
        handles[count] = actor->handle;
        living[count] = ph_alive(actor);
        PH_EACH (each, NULL) {
            if (ph_stream_range(&stream, 0, 30)) continue;
            living[*tag_of(each)] = false;
            ph_remove(each);
        }
        if (count % 5) continue;
        fixture_run(1);
        ph_actor *in_order = ph_first(NULL);
        for (int32_t i = 0; i <= count; i++) {
            assert_ptr_equal(ph_actor_of(handles[i]), living[i] ? in_order : NULL);
            if (!living[i]) continue;
            assert_int_equal(*tag_of(in_order), i);
            in_order = ph_next(in_order, NULL);
        }
        int giants = 0;
        PH_EACH (each, &giant_kind) giants++;
        assert_int_equal(giants, ph_count(&giant_kind));
    }
}

static ph_actor *first_among(ph_actor *const *actors, int count, const ph_kind *kind) {
    for (int i = 0; i < count; i++)
        if (ph_alive(actors[i]) && ph_kind_of(actors[i]) == kind) return actors[i];
    return NULL;
}

TEST(the_next_of_a_kind_is_found_from_any_actor_of_the_tick_even_an_ended_one) {
    const ph_kind *const kinds[] = {&dot_kind, &block_kind, &giant_kind};
    ph_stream stream = ph_stream_from(3);
    fixture_start(NULL);
    for (int tick = 0; tick < 300; tick++) {
        ph_actor *actors[200];
        int count = 0;
        PH_EACH (each, NULL) actors[count++] = each;
        for (int change = 0; change < 12; change++) {
            if (count && ph_stream_range(&stream, 0, 2))
                ph_remove(actors[ph_stream_range(&stream, 0, count - 1)]);
            else
                actors[count++] = ph_spawn(kinds[ph_stream_range(&stream, 0, 2)], ph_vec(0, 0));
            const ph_kind *kind = kinds[change % 3];
            assert_ptr_equal(ph_first(kind), first_among(actors, count, kind));
            for (int i = 0; i < count; i++)
                assert_ptr_equal(ph_next(actors[i], kind),
                                 first_among(actors + i + 1, count - i - 1, kind));
        }
        fixture_run(1);
    }
}

TEST(each_leaves_out_what_its_body_spawns) {
    fixture_start(NULL);
    ph_spawn(&dot_kind, ph_vec(0, 0));
    PH_EACH (dot, &dot_kind) ph_spawn(&dot_kind, dot->pos);
    assert_int_equal(ph_count(&dot_kind), 2);
}

TEST(state_of_the_wrong_kind_stops_the_game) {
    fixture_start(NULL);
    assert_stops(PH_STATE(ph_spawn(&giant_kind, ph_vec(0, 0)), tagged)->tag++,
                 "asked for a tagged, and an actor of kind giant has giant");
    assert_stops(ph_spawn(&(ph_kind){0}, ph_vec(0, 0)), "was not made by PH_KIND");
}

TEST(the_nearest_actor_is_found_across_the_whole_range) {
    fixture_start(NULL);
    ph_spawn(&block_kind, ph_vec(-20000, 0));
    ph_spawn(&dot_kind, ph_vec(20000, 0));
    ph_actor *near = ph_spawn(&block_kind, ph_vec(0, 20000));
    assert_ptr_equal(ph_nearest(ph_vec(20000, 0), 2), near);
    assert_null(ph_nearest(ph_vec(0, 0), 1));
    assert_int_equal(ph_count_in(3), 2);
}

TEST(an_actor_is_off_screen_once_all_its_sprite_is) {
    fixture_start(NULL);
    assert_false(ph_off_screen(ph_spawn(&block_kind, ph_vec(-3, 50)), 0));
    assert_true(ph_off_screen(ph_spawn(&block_kind, ph_vec(-5, 50)), 0));
    assert_false(ph_off_screen(ph_spawn(&block_kind, ph_vec(50, 210)), 10));
}

static ph_actor *still_block(int frame, int x) {
    ph_actor *actor = ph_spawn(&block_kind, ph_vec(x, 50));
    ph_anim_show(&actor->anim, frame);
    return actor;
}

TEST(actors_are_drawn_by_layer_and_then_by_age) {
    fixture_start(NULL);
    for (int i = 0; i < 30; i++) still_block(0, 50)->layer = -1;
    still_block(1, 50)->layer = 1;
    still_block(0, 50);
    still_block(1, 100);
    still_block(2, 100);
    still_block(0, 100)->hidden = true;
    assert_int_equal(fixture_pixel(PH_ONE, 50, 50), PH_GREEN);
    assert_int_equal(fixture_pixel(PH_ONE, 100, 50), PH_BLUE);
    assert_int_equal(fixture_pixel(PH_ONE, 150, 50), PH_NAVY);
}

static void draw_twice(const ph_actor *self, int x, int y) {
    ph_actor_draw(self, x - 20, y);
    ph_actor_draw(self, x + 20, y);
}

PH_KIND(twins, .sprite = SPRITE_BLOCK, .draw = draw_twice);

TEST(a_draw_hook_replaces_the_sprite_and_can_draw_it_elsewhere) {
    fixture_start(NULL);
    ph_spawn(&twins_kind, ph_vec(50, 50));
    assert_int_equal(fixture_pixel(PH_ONE, 30, 50), PH_RED);
    assert_int_equal(fixture_pixel(PH_ONE, 50, 50), PH_NAVY);
    assert_int_equal(fixture_pixel(PH_ONE, 70, 50), PH_RED);
}

TEST(motion_is_drawn_between_ticks) {
    fixture_start(NULL);
    still_block(0, 50)->vel = ph_vec(40, 0);
    fixture_run(1);
    assert_int_equal(fixture_pixel(PH_ONE / 4, 60, 50), PH_RED);
    assert_int_equal(fixture_pixel(PH_ONE / 4, 90, 50), PH_NAVY);
    ph_freeze(true);
    fixture_run(1);
    assert_int_equal(fixture_pixel(PH_ONE / 4, 90, 50), PH_RED);
}

TEST(a_hurt_actor_flashes_unless_the_player_wants_less_of_that) {
    fixture_start(NULL);
    ph_actor *actor = still_block(0, 50);
    actor->health = 5;
    assert_true(ph_hurt(actor, 2, NULL));
    assert_int_equal(actor->health, 3);
    assert_int_equal(fixture_pixel(PH_ONE, 50, 50), PH_WHITE);
    ph_comfort.less_flashing = true;
    assert_int_not_equal(fixture_pixel(PH_ONE, 50, 50), PH_WHITE);
    ph_comfort.less_flashing = false;
    fixture_run(4);
    assert_int_equal(fixture_pixel(PH_ONE, 50, 50), PH_RED);
}
