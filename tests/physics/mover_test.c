#include "support/check.h"

#include "physics/mover.h"

enum { SOLIDS = 40 };

static ph_stream stream = {5, 6};

static ph_fix any(int32_t low, int32_t high) {
    return ph_stream_range(&stream, low, high);
}

static ph_bounds mirrored(ph_bounds box) {
    return (ph_bounds){box.left, -box.bottom, box.right, -box.top};
}

/* A body among solids. */
typedef struct scene {
    ph_solid solids[SOLIDS];
    ph_terrain terrain;
    ph_body body;
    ph_mover mover;
} scene;

static void set_up(scene *self, const ph_bounds *boxes, bool upside_down) {
    *self = (scene){.terrain = {.solids = self->solids, .solid_count = SOLIDS}};
    for (uint32_t i = 0; i < SOLIDS; i++)
        self->solids[i].obstacle =
            (ph_obstacle){upside_down ? mirrored(boxes[i]) : boxes[i], .id = i + 1};
    ph_terrain_sort(&self->terrain);
    ph_bounds box = {0, PH_FIX(-60), PH_FIX(6), PH_FIX(-50)};
    self->mover = (ph_mover){&self->terrain, &self->body, upside_down ? mirrored(box) : box,
                             .step = PH_FIX(2), .upside_down = upside_down};
}

/* Every solid moves alike, and then the body rides them and makes its own move. */
static uint8_t tick(scene *self, ph_vec2 lift, ph_vec2 motion) {
    if (self->mover.upside_down) lift.y = -lift.y, motion.y = -motion.y;
    for (ph_solid *solid = self->solids; solid < self->solids + SOLIDS; solid++) {
        solid->motion = (ph_vec2){0, 0};
        ph_terrain_shift(&self->terrain, solid, lift);
    }
    ph_terrain_sort(&self->terrain);
    self->mover.corner = PH_FIX(3);
    assert_true(ph_mover_ride(&self->mover, false));
    return ph_mover_move(&self->mover, motion);
}

TEST(an_upside_down_body_moves_as_the_mirror_image_of_an_upright_one) {
    static scene upright, flipped;
    int grounded = 0, bumped = 0;
    for (int round = 0; round < 100; round++) {
        /* A bumpy floor, with blocks over it. */
        ph_bounds boxes[SOLIDS];
        for (int i = 0; i < SOLIDS; i++) {
            ph_fix left = (i - SOLIDS / 2) * PH_FIX(8), top = any(-4, 0) * PH_ONE;
            boxes[i] = i % 8 == 7 ? (ph_bounds){left, PH_FIX(-30), left + PH_FIX(8), PH_FIX(-22)}
                                  : (ph_bounds){left, top, left + PH_FIX(16), PH_FIX(50)};
        }
        set_up(&upright, boxes, false);
        set_up(&flipped, boxes, true);
        for (int i = 0; i < 100; i++) {
            ph_vec2 lift = {any(-PH_ONE, PH_ONE), any(-PH_ONE, PH_ONE)};
            ph_vec2 motion = {any(PH_FIX(-6), PH_FIX(6)), any(-3, 4) * any(0, PH_FIX(3))};
            uint8_t hit = tick(&upright, lift, motion), other = tick(&flipped, lift, motion);
            ph_bounds wanted = mirrored(upright.mover.box);
            assert_memory_equal(&flipped.mover.box, &wanted, sizeof wanted);
            assert_int_equal(flipped.body.grounded, upright.body.grounded);
            assert_int_equal(flipped.body.floor, upright.body.floor);
            assert_int_equal(!(other & PH_SIDE_TOP), !(hit & PH_SIDE_BOTTOM));
            assert_int_equal(!(other & PH_SIDE_BOTTOM), !(hit & PH_SIDE_TOP));
            grounded += upright.body.grounded;
            bumped += (hit & PH_SIDE_TOP) != 0;
        }
    }
    assert_true(grounded > 500 && bumped > 10);
}
