/* Bodies that bounce, climb and keep apart, and what projectiles hit. */
#include "ground.h"

enum { CROWD = 1, BAIT = 2, DOORS = 4 };

PH_SCENE(play, .start = NULL);

#define BOX PH_BOX_SHAPE(-4, -8, 8, 8)
PH_KIND(puck, .body = {.box = BOX, .bounce = PH_ONE});
PH_KIND(ball, .body = {.box = BOX, .gravity = PH_FIX(0.25), .bounce = PH_FIX(0.5)});

TEST(a_full_bounce_turns_back_the_part_that_hit) {
    GROUND("#..#", "#..#", "#..#");
    ph_actor *puck = ph_spawn(&puck_kind, ph_vec(40, 16));
    puck->vel = ph_vec(3, 0.5);
    ground_run(2);
    assert_true(ph_vec_equal(puck->vel, ph_vec(-3, 0.5)));
    assert_int_equal(puck->pos.x, PH_FIX(44));
}

TEST(a_ball_that_keeps_half_its_speed_rises_a_quarter_as_high_and_comes_to_rest) {
    GROUND(".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "#");
    ph_actor *ball = ph_spawn(&ball_kind, ph_vec(8, 0));
    while (ball->vel.y >= 0) ground_run(1);
    while (ball->vel.y < 0) ground_run(1);
    assert_near(ball->pos.y, PH_FIX(120), PH_FIX(3));
    ground_run(200);
    for (int tick = 0; tick < 5; tick++, ground_run(1))
        assert_true(ph_body_of(ball)->grounded && ball->pos.y == PH_FIX(160) && !ball->vel.y);
}

PH_KIND(climber, .body = {.box = BOX, .gravity = PH_FIX(0.25), .ladder = "ladder"});

static ph_actor *beside_a_ladder(void) {
    GROUND("...", "#H#", ".H.", "---", ".H.", ".H.", "###");
    ph_level_add_layer("more", false);
    ph_level_fill("more", ph_tile_of_class("ladder"), (ph_rect){1, 3, 1, 1});
    return ph_spawn(&climber_kind, ph_vec(17, 96));
}

static void climb(ph_actor *actor, int speed, int ticks) {
    for (; ticks > 0; ticks--, ground_run(1)) ph_body_climb(actor, PH_FIX(speed));
}

TEST(a_ladder_leads_through_a_ledge_and_a_shaft_to_its_top_and_down_again) {
    ph_actor *actor = beside_a_ladder();
    climb(actor, -1, 10);
    climb(actor, 0, 30);
    assert_true(ph_vec_equal(actor->pos, ph_vec(24, 86)) && ph_body_of(actor)->climbing);
    climb(actor, -3, 60);
    assert_true(ph_vec_equal(actor->pos, ph_vec(24, 16)) && ph_body_of(actor)->grounded);
    climb(actor, 3, 60);
    assert_true(ph_vec_equal(actor->pos, ph_vec(24, 96)) && !ph_body_of(actor)->climbing);
}

TEST(only_a_climber_walks_over_the_top_of_a_ladder) {
    ph_actor *actor = beside_a_ladder(), *ball = ph_spawn(&ball_kind, ph_vec(24, 16));
    actor->pos = ph_vec(4, 16);
    actor->vel.x = PH_ONE;
    ground_run(40);
    assert_true(ph_vec_equal(actor->pos, ph_vec(44, 16)) && ball->pos.y > PH_FIX(32));
}

TEST(a_jump_or_a_step_aside_lets_go_of_a_ladder) {
    ph_actor *actor = beside_a_ladder();
    climb(actor, -1, 10);
    assert_true(ph_body_jump(actor, PH_FIX(2)));
    climb(actor, -1, 4);
    assert_false(ph_body_of(actor)->climbing);
    climb(actor, -1, 6);
    assert_true(ph_body_of(actor)->climbing);
    actor->vel.x = -PH_ONE / 2;
    climb(actor, 0, 40);
    assert_true(ph_body_of(actor)->grounded && actor->pos.y == PH_FIX(96));
}

static void hunt(ph_actor *self) {
    self->vel = ph_chase(self, BAIT, PH_ONE);
}

PH_KIND(bait, .group = BAIT, .health = 10);
PH_KIND(member, .group = CROWD, .tick = hunt, .body = {.box = BOX, .keep_from = CROWD});
PH_KIND(post, .group = CROWD, .body = {.box = BOX});

/* The most by which any two overlap. */
static ph_fix deepest_overlap(void) {
    ph_fix deepest = 0;
    PH_EACH (a, &member_kind)
        for (ph_actor *b = ph_next(a, NULL); b; b = ph_next(b, NULL))
            deepest = ph_max(deepest, PH_FIX(8) - ph_max(ph_abs(a->pos.x - b->pos.x),
                                                         ph_abs(a->pos.y - b->pos.y)));
    return deepest;
}

TEST(a_heap_spreads_out_and_moves_nothing_that_does_not_give_way) {
    GROUND("#######", "#.....#", "#.....#", "#.....#", "#.....#", "#######");
    for (int i = 0; i < 20; i++) ph_spawn(&member_kind, cell(2, 2));
    ph_actor *post = ph_spawn(&post_kind, cell(2, 2));
    ground_run(300);
    assert_true(deepest_overlap() < PH_ONE / 2 && ph_vec_equal(post->pos, cell(2, 2)));
    PH_EACH (each, &member_kind) assert_false(ph_solid_at(ph_vec_add(each->pos, ph_vec(0, -4))));
}

TEST(a_crowd_files_through_a_door_and_is_not_squeezed_together) {
    GROUND("################", "#.....#........#", "#.....#........#", "#..............#",
           "#.....#........#", "#.....#........#", "################");
    ph_spawn(&bait_kind, cell(12, 3));
    for (int i = 0; i < 50; i++) ph_spawn(&member_kind, ph_vec(22 + i % 7 * 10, 25 + i / 7 * 10));
    ground_run(900);
    PH_EACH (each, &member_kind) assert_true(each->pos.x > PH_FIX(7 * TILE));
    assert_in_range(deepest_overlap(), 0, PH_FIX(4));
}

#define DOT PH_SHAPES(PH_BOX_SHAPE(-1, -1, 2, 2))
static ph_vec2 died_at;

static void note_death(ph_actor *self) {
    died_at = self->pos;
}

PH_KIND(target, .group = BAIT, .health = 10, .shapes = DOT);
PH_KIND(door, .group = DOORS, .health = 10, .solid = {.box = BOX});
PH_KIND(arrow, .shapes = DOT, .damage = 1, .mask = BAIT | DOORS, .pierce = 9, .projectile = true,
        .stopped_by_walls = true, .died = note_death);

TEST(a_fast_projectile_hits_what_is_before_a_wall_and_nothing_behind_it) {
    GROUND("....#...");
    ph_actor *near = ph_spawn(&target_kind, cell(2, 0)), *far = ph_spawn(&target_kind, cell(6, 0));
    ph_spawn(&arrow_kind, cell(0, 0))->vel = ph_vec(110, 0);
    ground_run(1);
    assert_true(near->health == 9 && far->health == 10 && !ph_count(&arrow_kind));
    assert_near(died_at.x, PH_FIX(64), 2);
}

TEST(a_projectile_damages_the_solid_actor_that_stops_it) {
    GROUND("........");
    ph_actor *door = ph_spawn(&door_kind, ph_vec(60, 12));
    ph_spawn(&arrow_kind, cell(0, 0))->vel = ph_vec(7, 0);
    ground_run(9);
    assert_true(door->health == 9 && !ph_count(&arrow_kind));
}

static uint32_t noticed;

static void notice(ph_actor *self, ph_actor *other) {
    (void)self;
    noticed |= other->group;
}

PH_KIND(brute, .shapes = DOT, .damage = 3, .mask = DOORS, .hurts = BAIT, .enter = notice);

TEST(an_actor_damages_one_group_and_notices_another) {
    GROUND("...");
    ph_actor *door = ph_spawn(&target_kind, cell(1, 0)),
             *victim = ph_spawn(&target_kind, cell(1, 0));
    door->group = DOORS;
    ph_spawn(&brute_kind, cell(1, 0));
    ground_run(3);
    assert_true(door->health == 10 && victim->health == 7 && noticed == DOORS);
}
