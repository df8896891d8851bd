#include "fixture/fixture.h"

#include <string.h>

enum { TARGETS = 1, SHOTS = 2, SHIELD = 77 };

static char story[256];

static void tell(char what, const ph_actor *self, const ph_actor *other) {
    size_t length = strlen(story);
    ph_format(story + length, sizeof story - length, "%c%u%u%s ", what, self->handle, other->handle,
              ph_alive(other) ? "" : "x");
}

static void on_enter(ph_actor *self, ph_actor *other) {
    tell('+', self, other);
}

static void on_stay(ph_actor *self, ph_actor *other) {
    tell('=', self, other);
}

static void on_leave(ph_actor *self, ph_actor *other) {
    tell('-', self, other);
}

static void raise_shield(ph_actor *self, ph_hit *hit) {
    (void)self;
    hit->blocked = hit->shape == SHIELD;
}

static void stretch(const ph_actor *self, ph_shape *shape) {
    *shape = self->pose ? ph_line(0, 0, 100, 0) : (ph_shape){0};
}

PH_SCENE(empty, .background = PH_NAVY);
PH_KIND(watcher, .sprite = SPRITE_BLOCK, .mask = TARGETS, .enter = on_enter, .stay = on_stay,
        .leave = on_leave);
PH_KIND(target, .sprite = SPRITE_BLOCK, .group = TARGETS, .health = 1000);
PH_KIND(wire, .shapes = PH_SHAPES(PH_LINE_SHAPE(0, -20, 0, 20)), .group = TARGETS, .health = 1000);
PH_KIND(bullet, .shapes = PH_SHAPES(PH_CIRCLE_SHAPE(0, 0, 1)), .group = SHOTS, .mask = TARGETS,
        .damage = 100, .projectile = true, .pierce_loss = PH_FIX(0.25),
        .pierce_floor = PH_FIX(0.25));
PH_KIND(spike, .sprite = SPRITE_BLOCK, .group = TARGETS, .mask = TARGETS, .damage = 1, .health = 1);
PH_KIND(knight, .group = TARGETS, .health = 1000, .hurt = raise_shield,
        .shapes = PH_SHAPES(PH_CIRCLE_SHAPE(0, 0, 6),
                            {PH_BOX, SHIELD, PH_VEC(-10, -8), PH_VEC(2, 16)}));
PH_KIND(door, .sprite = SPRITE_BLOCK, .solid = {.box = PH_BOX_SHAPE(-2, -2, 4, 4)});
PH_KIND(wall, .solid = {.box = PH_BOX_SHAPE(0, 0, 4, 4)});
PH_KIND(laser, .shape = stretch);

static void start(void) {
    fixture_start(NULL);
    story[0] = '\0';
}

static ph_handle put(const ph_kind *kind, int x, int speed) {
    ph_actor *actor = ph_spawn(kind, ph_vec(x, 100));
    actor->vel = ph_vec(speed, 0);
    return actor->handle;
}

static int32_t health_lost(ph_handle handle) {
    return 1000 - ph_actor_of(handle)->health;
}

TEST(a_pass_gives_enter_stay_and_leave_to_the_one_that_looks) {
    start();
    put(&watcher_kind, 80, 5);
    put(&target_kind, 100, 0);
    put(&watcher_kind, 100, 0);
    ph_actor_of(3)->mask = SHOTS;
    fixture_run(10);
    assert_string_equal(story, "+12 =12 =12 -12 ");
}

TEST(a_watcher_is_told_of_each_stay_in_a_heap_with_more_contacts_than_actors) {
    start();
    put(&watcher_kind, 100, 0);
    for (int i = 0; i < 4; i++) ph_actor_of(put(&target_kind, 100, 0))->mask = TARGETS;
    fixture_run(2);
    assert_string_equal(story, "+12 +13 +14 +15 =12 =13 =14 =15 ");
}

TEST(a_solid_is_hit_on_its_sprite_or_with_none_on_its_box) {
    start();
    assert_true(ph_actor_touches(ph_spawn(&door_kind, ph_vec(50, 50)), ph_circle(53, 53, 1)));
    ph_actor *wall = ph_spawn(&wall_kind, ph_vec(50, 50));
    wall->flip_x = true;
    assert_true(ph_actor_touches(wall, ph_circle(53, 53, 1)));
    assert_false(ph_actor_touches(wall, ph_circle(47, 53, 1)));
}

TEST(hooks_come_as_leave_then_enter_by_time_then_stay) {
    start();
    put(&target_kind, 140, 0);
    put(&target_kind, 120, 0);
    put(&target_kind, 100, 0);
    put(&watcher_kind, 100, 0);
    put(&watcher_kind, 100, 0);
    fixture_run(1);
    ph_actor_of(5)->vel = ph_vec(40, 0);
    fixture_run(1);
    assert_string_equal(story, "+43 +53 -53 +52 +51 =43 ");
}

TEST(an_actor_that_dies_is_left_in_the_same_tick) {
    start();
    put(&watcher_kind, 100, 0);
    put(&target_kind, 100, 0);
    put(&bullet_kind, 70, 15);
    ph_actor_of(2)->health = 1;
    fixture_run(2);
    assert_string_equal(story, "+12 -12x ");
}

TEST(a_fast_bullet_hits_the_nearest_thin_target) {
    for (int speed = 1; speed < 300; speed += 7) {
        start();
        ph_handle far = put(&wire_kind, 203, 0), near = put(&wire_kind, 200, 0);
        put(&bullet_kind, 0, speed);
        fixture_run(300 / speed + 1);
        assert_int_equal(health_lost(near), 100);
        assert_int_equal(health_lost(far), 0);
        assert_int_equal(ph_count(&bullet_kind), 0);
    }
}

TEST(two_that_rush_at_each_other_do_not_pass) {
    for (int x = 200; x < 260; x++) {
        start();
        ph_handle wire = put(&wire_kind, x, -37);
        put(&bullet_kind, 0, 23);
        fixture_run(6);
        assert_int_equal(health_lost(wire), 100);
    }
}

TEST(a_piercing_bullet_hits_each_target_once_and_weakens) {
    for (int speed = 1; speed <= 256; speed *= 4) {
        start();
        for (int i = 0; i < 6; i++) put(&target_kind, 150 - 20 * i, 0);
        ph_actor_of(put(&bullet_kind, 0, speed))->pierce = 4;
        fixture_run(200);
        const int32_t losses[] = {0, 25, 25, 50, 75, 100};
        for (ph_handle i = 0; i < 6; i++) assert_int_equal(health_lost(i + 1), losses[i]);
    }
}

TEST(a_bullet_that_comes_back_does_not_hit_the_same_target_again) {
    start();
    ph_handle target = put(&target_kind, 100, 0), bullet = put(&bullet_kind, 50, 5);
    ph_actor_of(bullet)->pierce = 3;
    fixture_run(30);
    ph_actor_of(bullet)->vel = ph_vec(-5, 0);
    fixture_run(30);
    assert_int_equal(health_lost(target), 100);
}

TEST(a_bullet_is_removed_when_it_flies_out_but_not_on_its_way_in) {
    start();
    ph_handle bullet = put(&bullet_kind, -200, 10);
    fixture_run(50);
    assert_non_null(ph_actor_of(bullet));
    fixture_run(10);
    assert_null(ph_actor_of(bullet));
}

TEST(a_shield_blocks_from_its_own_side_and_turns_with_its_owner) {
    for (int test = 0; test < 4; test++) {
        start();
        bool from_right = test & 1, flipped = test & 2;
        ph_handle knight = put(&knight_kind, 100, 0);
        ph_actor_of(knight)->flip_x = flipped;
        ph_actor_of(put(&bullet_kind, from_right ? 150 : 50, from_right ? -60 : 60))->pierce = 1;
        fixture_run(1);
        assert_int_equal(health_lost(knight), from_right == flipped ? 0 : 100);
        assert_int_equal(ph_count(&bullet_kind), from_right != flipped);
    }
}

TEST(a_touch_hurts_once_and_waits_for_protection_to_end) {
    start();
    ph_handle target = put(&target_kind, 100, 0);
    put(&spike_kind, 100, 0);
    ph_protect(ph_actor_of(target), ph_ticks(10));
    assert_false(ph_hurt(ph_actor_of(target), 1, NULL));
    fixture_run(9);
    assert_int_equal(health_lost(target), 0);
    fixture_run(20);
    assert_int_equal(health_lost(target), 1);
}

TEST(two_actors_can_destroy_each_other) {
    start();
    put(&spike_kind, 100, 0);
    put(&spike_kind, 104, 0);
    fixture_run(1);
    assert_int_equal(ph_count(NULL), 0);
}

TEST(shapes_follow_hooks_angle_and_scale_and_work_as_sensors) {
    start();
    ph_actor *laser = ph_spawn(&laser_kind, ph_vec(100, 10));
    ph_actor *target = ph_actor_of(put(&target_kind, 100, 0));
    laser->angle = PH_DEGREES(90);
    assert_false(ph_actors_touch(laser, target));
    laser->pose = 1;
    assert_true(ph_actors_touch(laser, target));
    laser->scale = PH_FIX(0.5);
    assert_false(ph_actors_touch(target, laser));
    assert_ptr_equal(ph_touching(ph_circle(110, 100, 7), TARGETS), target);
    assert_null(ph_touching(ph_circle(110, 100, 5), TARGETS));
    target->size = ph_vec(40, 2);
    assert_true(ph_actor_touches(target, ph_circle(110, 100, 5)));
}

static int open_touches;

static void count_in(ph_actor *self, ph_actor *other) {
    open_touches += self != other;
}

static void count_out(ph_actor *self, ph_actor *other) {
    open_touches -= self != other;
}

PH_KIND(counter, .sprite = SPRITE_BLOCK, .mask = TARGETS, .enter = count_in, .leave = count_out);

TEST(enters_less_leaves_are_the_touches_that_there_are) {
    start();
    ph_stream stream = ph_stream_from(9);
    for (int i = 0; i < 30; i++) put(&counter_kind, i * 5, 0);
    for (int round = 0; round < 200; round++) {
        put(&target_kind, ph_stream_range(&stream, 0, 150), 0);
        PH_EACH (target, &target_kind) {
            target->vel.x = ph_stream_range(&stream, PH_FIX(-20), PH_FIX(20));
            if (ph_stream_range(&stream, 0, 20) == 0) ph_kill(target);
        }
        fixture_run(1);
        PH_EACH (target, &target_kind) target->vel.x = 0;
        fixture_run(1);
        int touches = 0;
        PH_EACH (counter, &counter_kind) {
            PH_EACH (target, &target_kind)
                touches += ph_abs(counter->pos.x - target->pos.x) < PH_FIX(8);
        }
        assert_int_equal(open_touches, touches);
    }
}

TEST(a_crowd_in_one_corner_costs_no_hit_elsewhere) {
    fixture_start(NULL);
    for (int i = 0; i < 300; i++) ph_actor_of(put(&target_kind, 0, 0))->mask = TARGETS;
    ph_handle boss = put(&target_kind, 250, 0);
    for (int shot = 0; shot < 5; shot++) {
        put(&bullet_kind, 250, 0);
        fixture_run(2);
    }
    assert_int_equal(ph_actor_of(boss)->health, 500);
    assert_string_equal(log_captured(), "");
}

TEST(an_actor_whose_scale_reaches_or_passes_zero_is_neither_touched_nor_drawn) {
    fixture_start(NULL);
    ph_actor *target = ph_actor_of(put(&target_kind, 50, 0));
    for (; target->scale >= -PH_ONE; target->scale -= PH_ONE / 2) {
        fixture_run(1);
        assert_int_equal(ph_actor_touches(target, ph_box(40, 90, 20, 20)), target->scale > 0);
        assert_int_equal(fixture_pixel(PH_ONE, 50, 100) != PH_NAVY, target->scale > 0);
    }
}
