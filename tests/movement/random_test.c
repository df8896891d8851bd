/* A million moves through random levels, held to the yard's pixels. One-pixel walls divide each
 * level into four rooms, so a body that went through anything thin would be found in another. */
#include "yard.h"

#include <stdlib.h>

enum { SIDE = 14, MIDDLE = 7, BODIES = 20, LIFTS = 5, LEVELS = 250, TICKS = 200 };

static void stay(ph_actor *self) {
    (void)self;
}

#define BOX .box = PH_BOX_SHAPE(-4, -8, 8, 8), .crushed = stay

PH_KIND(walker, .body = {BOX, .gravity = PH_FIX(0.3)});
PH_KIND(hero, .body = {BOX, .gravity = PH_FIX(0.2), .step = 4, .corner = 4, .jump_grace = 5});
PH_KIND(rover, .body = {BOX, .corner = 3});
PH_KIND(puck, .body = {BOX});
PH_KIND(lift, .solid = {.box = PH_BOX_SHAPE(0, 0, 8, 8)});
PH_KIND(ledge, .solid = {.box = PH_BOX_SHAPE(0, 0, 8, 8), .one_way = true});

static ph_stream stream = {9, 10};
static ph_actor *bodies[BODIES], *lifts[LIFTS];
static int rooms[BODIES];
static struct { int checked, grounded, riding, crushed, refused, walls; } seen;

static int32_t any(int32_t low, int32_t high) {
    return ph_stream_range(&stream, low, high);
}

/* Often a whole number, so that edges line up. */
static ph_fix any_fix(int low, int high) {
    return any(0, 1) ? PH_ONE * any(low, high) : any(PH_FIX(low), PH_FIX(high));
}

static ph_vec2 any_vector(int low, int high) {
    ph_fix x = any_fix(low, high);
    return (ph_vec2){x, any_fix(low, high)};
}

static ph_bounds lift_box(const ph_actor *lift) {
    ph_vec2 corner = {lift->pos.x - lift->size.x / 2, lift->pos.y - lift->size.y / 2};
    return (ph_bounds){corner.x, corner.y, corner.x + lift->size.x, corner.y + lift->size.y};
}

static bool overlap(ph_bounds a, ph_bounds b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static bool is_inside(ph_bounds box) {
    for (int i = 0; i < LIFTS; i++)
        if (ph_kind_of(lifts[i]) == &lift_kind && overlap(box, lift_box(lifts[i]))) return true;
    return yard_fills(box);
}

static bool has_floor(ph_bounds box, bool one_way_too) {
    ph_bounds under = {box.left, box.bottom, box.right, box.bottom + 1};
    if (!one_way_too || is_inside(under)) return is_inside(under);
    for (int i = 0; i < LIFTS; i++)
        if (lift_box(lifts[i]).top == box.bottom && overlap(under, lift_box(lifts[i]))) return true;
    for (int x = ph_floor(box.left); box.bottom % PH_ONE == 0 && x < ph_ceil(box.right); x++)
        if (yard_pixel(x, box.bottom / PH_ONE)) return true;
    return false;
}

static int room_of(const ph_actor *body) {
    ph_bounds box = box_of(body);
    return (box.left > PH_FIX(MIDDLE * TILE)) + 2 * (box.top >= PH_FIX(MIDDLE * TILE + TILE));
}

static void place(int index) {
    do bodies[index]->pos = any_vector(2 * TILE, (SIDE - 2) * TILE);
    while (is_inside(box_of(bodies[index])));
    rooms[index] = room_of(bodies[index]);
}

static void make_level(void) {
    static const char tiles[] = "##/\\abcd^v=-sz|_";
    static const ph_kind *const kinds[] = {&walker_kind, &hero_kind, &rover_kind, &puck_kind};
    char text[SIDE][SIDE + 1] = {0};
    const char *rows[SIDE + 1] = {0};
    int density = any(5, 40);
    for (int y = 0; y < SIDE; rows[y] = text[y], y++)
        for (int x = 0; x < SIDE; x++) {
            char *tile = &text[y][x];
            *tile = '.';
            if (any(0, 99) < density) *tile = tiles[any(0, sizeof tiles - 2)];
            if (x == MIDDLE) *tile = '|';
            if (y == MIDDLE) *tile = '_';
            if (x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 || (x == y && x == MIDDLE)) *tile = '#';
        }
    yard_start(rows);
    for (int i = 0; i < LIFTS; i++) {
        lifts[i] = ph_spawn(i < 3 ? &lift_kind : &ledge_kind, any_vector(0, SIDE * TILE));
        lifts[i]->size = any_vector(1, 48);
    }
    for (int i = 0; i < BODIES; i++) {
        bodies[i] = ph_spawn(kinds[i % PH_COUNT(kinds)], ph_vec(0, 0));
        place(i);
    }
}

static void resize(ph_actor *body) {
    ph_vec2 size = any_vector(1, 20);
    ph_shape box = ph_box_fix((ph_vec2){-size.x / 2, -size.y}, size);
    ph_bounds before = box_of(body), wanted = {body->pos.x + box.a.x, body->pos.y + box.a.y,
                                               body->pos.x + box.a.x + size.x, body->pos.y};
    bool fits = !is_inside(wanted);
    assert_int_equal(ph_body_resize(body, box), fits);
    ph_bounds after = box_of(body);
    assert_memory_equal(&after, fits ? &wanted : &before, sizeof after);
    seen.refused += !fits;
}

/* A puck neither climbs nor is nudged, so all that it crosses is open, and it ends flush. */
static void slide(ph_actor *puck) {
    ph_vec2 motion = {any_fix(-150, 150), 0}, start = puck->pos;
    if (any(0, 1)) motion = (ph_vec2){0, -ph_abs(motion.x)};
    ph_bounds before = box_of(puck);
    int hit = ph_body_move(puck, motion);
    ph_vec2 gone = ph_vec_sub(puck->pos, start), step = {ph_sign(motion.x), ph_sign(motion.y)};
    assert_false(is_inside(ph_bounds_swept(before, gone)));
    assert_int_equal(hit == 0, ph_vec_equal(gone, motion));
    if (hit) assert_true(is_inside(ph_bounds_swept(box_of(puck), step)));
    seen.walls += hit != 0;
}

static void steer(ph_actor *body) {
    switch (any(0, 40)) {
    case 0: body->vel = any_vector(-200, 200); break;
    case 1: resize(body); break;
    case 2: ph_body_jump(body, any_fix(1, 6)); break;
    case 3: ph_body_drop(body); break;
    case 4:
    case 5: body->vel.x = any_fix(-5, 5); break;
    case 6:
        if (ph_kind_of(body) == &puck_kind) slide(body);
        break;
    default: break;
    }
}

static void check(int index) {
    const ph_body *body = ph_body_of(bodies[index]);
    ph_bounds box = box_of(bodies[index]);
    seen.checked++;
    if (body->crushed) {
        seen.crushed++;
        place(index);
        return;
    }
    assert_false(body->stuck || is_inside(box));
    assert_int_equal(room_of(bodies[index]), rooms[index]);
    if (body->grounded) assert_true(has_floor(box, true));
    if (!body->grounded && bodies[index]->vel.y >= 0) assert_false(has_floor(box, false));
    seen.grounded += body->grounded;
    seen.riding += ph_body_met(bodies[index], PH_SIDE_BOTTOM) != NULL;
}

static void play_tick(bool first) {
    for (int i = 0; i < LIFTS; i++) {
        ph_vec2 home = ph_vec(MIDDLE * TILE, MIDDLE * TILE);
        if (!any(0, 20)) lifts[i]->vel = any(0, 9) ? any_vector(-2, 2) : any_vector(-40, 40);
        if (ph_vec_distance(lifts[i]->pos, home) > PH_FIX(120))
            lifts[i]->vel = ph_vec_toward(lifts[i]->pos, home, PH_FIX(3));
    }
    for (int i = 0; i < BODIES && !first; i++) steer(bodies[i]);
    yard_ticks(1);
    for (int i = 0; i < BODIES; i++) check(i);
}

TEST(a_body_is_never_inside_never_through_and_never_hovering) {
    for (int level = 0; level < LEVELS; level++) {
        make_level();
        for (int tick = 0; tick < TICKS; tick++) play_tick(tick == 0);
    }
    assert_int_equal(seen.checked, 1000000);
    assert_true(seen.grounded > 200000 && seen.riding > 10000 && seen.crushed > 1000);
    assert_true(seen.refused > 1000 && seen.walls > 1000);
}

TEST(play_goes_on_the_same_from_a_snapshot) {
    for (int level = 0; level < 10; level++) {
        make_level();
        for (int tick = 0; tick < 30; tick++) play_tick(tick == 0);
        void *saved = malloc(ph_snapshot_size());
        size_t size = ph_snapshot_take(saved);
        yard_ticks(50);
        uint32_t hash = ph_simulation_hash();
        ph_snapshot_restore(saved, size);
        free(saved);
        assert_int_not_equal(ph_simulation_hash(), hash);
        yard_ticks(50);
        assert_int_equal(ph_simulation_hash(), hash);
    }
}
