/* Each tick's movement: solids go first, carrying and pushing bodies, and then bodies make their
 * own moves. A crate, which is both, does all that before the other bodies, to which it is then a
 * solid like any other. */
#include "world/body.h"

#include "physics/figure.h"
#include "world/body_ladders.h"
#include "world/body_spacing.h"

enum { DEFAULT_STEP = 2, FREEING_RANGE = 32 * PH_ONE };

ph_mover ph_body_mover(const ph_terrain *terrain, const ph_actor *actor) {
    const ph_body_def *def = &ph_actor_kind(actor)->body;
    ph_body *body = ph_actor_body(actor);
    int32_t step = def->step ? ph_max(def->step, 0) : def->gravity ? DEFAULT_STEP : 0;
    return (ph_mover){def->ladder ? ph_ladders_added(terrain, actor) : terrain,
                      body,
                      ph_body_box_at(body->box, actor->pos),
                      step * PH_ONE,
                      def->corner * PH_ONE,
                      .top_down = !def->gravity,
                      .upside_down = def->gravity < 0};
}

void ph_body_follow(ph_actor *actor, const ph_mover *mover) {
    actor->pos = (ph_vec2){ph_fix_saturated((int64_t)mover->box.left - mover->body->box.left),
                           ph_fix_saturated((int64_t)mover->box.top - mover->body->box.top)};
}

bool ph_body_free(ph_mover *mover) {
    ph_vec2 way_out = {0, 0};
    ph_body *body = mover->body;
    body->stuck = ph_terrain_overlaps(mover->terrain, &mover->box, false) &&
                  !ph_terrain_way_out(mover->terrain, mover->box, FREEING_RANGE, &way_out);
    mover->box = ph_shifted(mover->box, way_out);
    body->grounded &= !body->stuck;
    return !body->stuck;
}

static void jump_if_due(ph_actor *actor, ph_body *body) {
    body->jumped = body->jump_wait && ph_body_can_jump(body);
    if (body->jumped) actor->vel.y = ph_body_upwards(actor, body->jump_speed);
    body->climbing &= !body->jumped;
    body->jump_wait = body->jumped || !body->jump_wait ? 0 : body->jump_wait - 1;
}

static ph_fix after_gravity(ph_fix speed, const ph_body_def *def) {
    ph_fix faster = ph_fix_saturated((int64_t)speed + def->gravity);
    if (!def->max_fall) return faster;
    return def->gravity < 0 ? ph_max(faster, ph_min(speed, -def->max_fall))
                            : ph_min(faster, ph_max(speed, def->max_fall));
}

/* A bounce that gravity would undo at once is none, so that the body comes to rest. */
static ph_fix rebound(ph_fix speed, ph_fix bounce, ph_fix gravity) {
    ph_fix back = bounce ? -ph_mul(speed, bounce) : 0;
    return (int64_t)back * gravity < 0 && ph_abs(back) / 2 < ph_abs(gravity) ? 0 : back;
}

/* A body that was only pushed against a wall keeps a velocity that leads away from it. */
static void meet_walls(ph_actor *actor, uint8_t hit) {
    const ph_body_def *def = &ph_actor_kind(actor)->body;
    if (hit & (actor->vel.x < 0 ? PH_SIDE_LEFT : PH_SIDE_RIGHT))
        actor->vel.x = rebound(actor->vel.x, def->bounce, 0);
    if (hit & (actor->vel.y < 0 ? PH_SIDE_TOP : PH_SIDE_BOTTOM))
        actor->vel.y = rebound(actor->vel.y, def->bounce, def->gravity);
}

static void let_go_if_due(ph_actor *actor, ph_body *body) {
    if (!body->grounded && ph_ladder_leads(actor, false)) return;
    body->climbing = false;
    actor->vel.y = 0;
}

static void make_own_move(const ph_terrain *terrain, ph_actor *actor) {
    if (ph_actor_body(actor)->asleep) return;
    const ph_body_def *def = &ph_actor_kind(actor)->body;
    ph_mover mover = ph_body_mover(terrain, actor);
    ph_body *body = mover.body;
    bool was_grounded = body->grounded;
    body->hit = 0;
    jump_if_due(actor, body);
    if (!body->climbing) actor->vel.y = after_gravity(actor->vel.y, def);
    bool rising = ph_body_upwards(actor, actor->vel.y) > 0 || body->jumped;
    if (body->crushed || !ph_body_free(&mover)) {
        actor->vel = (ph_vec2){0, 0};
    } else {
        ph_vec2 motion = ph_spacing_motion(actor);
        if (body->climbing) motion = ph_ladder_motion(actor, &mover, motion);
        meet_walls(actor, ph_mover_move(&mover, motion));
        ph_body_follow(actor, &mover);
        if (body->climbing) let_go_if_due(actor, body);
    }
    body->landed = body->grounded && !was_grounded;
    if (body->grounded)
        body->grace = (uint16_t)def->jump_grace;
    else if (rising || body->dropping)
        body->grace = 0;
    else if (body->grace && !was_grounded)
        body->grace--;
}

static void ride(const ph_terrain *terrain, ph_actor *actor, bool crate) {
    ph_mover mover = ph_body_mover(terrain, actor);
    mover.body->crushed = !ph_mover_ride(&mover, crate);
    ph_body_follow(actor, &mover);
}

static bool is_upside_down(const ph_actor *actor) {
    return ph_actor_kind(actor)->body.gravity < 0;
}

/* The lowest crate that has yet to move, of the stack that this one stands on. */
static ph_actor *foot_of_stack(ph_actor *crate) {
    for (;;) {
        ph_actor *under = ph_actor_of(ph_actor_body(crate)->floor);
        const ph_solid *solid = under ? ph_solid_of(under) : NULL;
        if (!solid || !solid->waiting || is_upside_down(under) != is_upside_down(crate))
            return crate;
        ph_fix top = ph_actor_body(crate)->solid_box.top,
               its_top = ph_actor_body(under)->solid_box.top;
        if (is_upside_down(crate) ? its_top >= top : its_top <= top) return crate;
        crate = under;
    }
}

static void move_crate(const ph_terrain *terrain, ph_actor *crate) {
    ph_solid *solid = ph_solid_of(crate);
    solid->absent = true;
    ride(terrain, crate, true);
    /* Those that it has been pushed into will give way when their turn comes. */
    ph_bounds box = ph_body_mover(terrain, crate).box;
    ph_solid_run run = ph_terrain_near(terrain, &box);
    for (ph_solid *other = run.first; other < run.end; other++)
        other->ignored = other->waiting && ph_overlapping(&box, &other->obstacle.box);
    make_own_move(terrain, crate);
    for (ph_solid *other = run.first; other < run.end; other++) other->ignored = false;
    ph_solid_catch_up(solid, crate);
    solid->absent = solid->waiting = false;
}

static void tell_the_crushed(void) {
    PH_EACH (actor, NULL) {
        const ph_body *body = ph_actor_body(actor);
        if (!body || !body->crushed) continue;
        void (*hook)(ph_actor *) = ph_actor_kind(actor)->body.crushed;
        (hook ? hook : ph_kill)(actor);
    }
}

void ph_bodies_move(void) {
    bool has_solids = ph_world.kinds.any_solid;
    ph_in_play in_play = ph_kinds_in_play();
    if (!in_play.bodies && !has_solids) return;
    if (in_play.kept_from) ph_spacing_update(in_play.kept_from);
    ph_terrain *terrain = ph_solids_set_off();
    for (ph_solid *solid = terrain->solids; solid < terrain->solids + terrain->solid_count; solid++)
        while (solid->waiting) move_crate(terrain, foot_of_stack(ph_actor_of(solid->obstacle.id)));
    PH_EACH_RECORD (actor) {
        const ph_kind_info *info = ph_actor_info(actor);
        if (!info->body_at || actor->stage_of_life != PH_ACTOR_STARTED ||
            ph_kind_is_solid(info->kind))
            continue;
        if (has_solids) ride(terrain, actor, false);
        make_own_move(terrain, actor);
    }
    ph_solids_arrive();
    if (has_solids) tell_the_crushed();
}
