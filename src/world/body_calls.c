/* What a game asks of its bodies. */
#include "physics/figure.h"
#include "world/body.h"
#include "world/body_ladders.h"

static ph_body *body_of(const ph_actor *actor, const char *call) {
    ph_require_actor(actor, call);
    if (!ph_kind_is_body(ph_actor_kind(actor)))
        ph_fail("%s was given a %s, which has no body; add .body = {.box = ...} to its kind", call,
                ph_actor_kind(actor)->name);
    return ph_actor_body(actor);
}

static ph_body *body_to_change(const ph_actor *actor, const char *call) {
    ph_require_ticking(call);
    return body_of(actor, call);
}

/* A crate must not run into itself. Its solid is set aside until put_back. */
static ph_mover lift_out(const ph_actor *actor) {
    const ph_terrain *terrain = ph_solids_terrain();
    ph_solid *solid = ph_solid_of(actor);
    if (solid) solid->ignored = true;
    return ph_body_mover(terrain, actor);
}

static void put_back(const ph_actor *actor) {
    ph_solid *solid = ph_solid_of(actor);
    if (solid) solid->ignored = false;
}

const ph_body *ph_body_of(const ph_actor *actor) {
    return body_of(actor, "ph_body_of");
}

ph_actor *ph_body_met(const ph_actor *actor, ph_side side) {
    const ph_body *body = body_of(actor, "ph_body_met");
    ph_side feet = ph_actor_kind(actor)->body.gravity < 0 ? PH_SIDE_TOP : PH_SIDE_BOTTOM;
    if (side & feet && body->grounded) return ph_actor_of(body->floor);
    uint32_t sides = (uint32_t)side & body->hit;
    return sides ? ph_actor_of(body->met[__builtin_ctz(sides)]) : NULL;
}

bool ph_body_jump(ph_actor *actor, ph_fix speed) {
    ph_body *body = body_to_change(actor, "ph_body_jump");
    PH_REQUIRE(speed > 0, "ph_body_jump takes a speed above zero, such as PH_FIX(4), and goes up");
    body->jump_speed = speed;
    body->jump_wait = (uint16_t)(ph_actor_kind(actor)->body.jump_buffer + 1);
    if (!ph_body_can_jump(body)) return false;
    actor->vel.y = ph_body_upwards(actor, speed);
    return true;
}

/* On the way up from a jump it takes no hold, or it could never jump off with Up held. */
bool ph_body_climb(ph_actor *actor, ph_fix speed) {
    ph_body *body = body_to_change(actor, "ph_body_climb");
    PH_REQUIRE(
        ph_actor_kind(actor)->body.ladder,
        "ph_body_climb was given a %s, which has no ladders; add .ladder = \"ladder\" to its "
        "body, and give tiles that class",
        ph_actor_kind(actor)->name);
    if (!body->climbing && speed && ph_body_upwards(actor, actor->vel.y) <= 0)
        body->climbing = ph_ladder_leads(actor, speed > 0);
    if (body->climbing) actor->vel.y = speed;
    return body->climbing;
}

void ph_body_sleep(ph_actor *actor, bool asleep) {
    body_to_change(actor, "ph_body_sleep")->asleep = asleep;
}

bool ph_body_drop(ph_actor *actor) {
    ph_body *body = body_to_change(actor, "ph_body_drop");
    ph_mover mover = lift_out(actor);
    bool dropped = ph_mover_drop(&mover);
    put_back(actor);
    if (!dropped) return false;
    body->grounded = false;
    body->grace = body->jump_wait = 0;
    body->floor = 0;
    return true;
}

int ph_body_move(ph_actor *actor, ph_vec2 motion) {
    body_to_change(actor, "ph_body_move");
    ph_mover mover = lift_out(actor);
    int hit = ph_body_free(&mover) ? ph_mover_move(&mover, motion) : 0;
    put_back(actor);
    ph_body_follow(actor, &mover);
    return hit;
}

bool ph_body_resize(ph_actor *actor, ph_shape box) {
    ph_body *body = body_to_change(actor, "ph_body_resize");
    if (!ph_body_box_valid(&box))
        ph_fail(
            "ph_body_resize takes a box with a width and a height, such as ph_box(-4, -8, 8, 8)");
    ph_bounds wanted = ph_shape_bounds(&box), there = ph_body_box_at(wanted, actor->pos);
    bool fits = !ph_terrain_overlaps(lift_out(actor).terrain, &there, false);
    put_back(actor);
    if (fits) body->box = wanted;
    return fits;
}

bool ph_body_floor_ahead(const ph_actor *actor, ph_fix distance) {
    const ph_body *body = body_of(actor, "ph_body_floor_ahead");
    /* The ground is there if the body could walk on until only its heel was on that spot. */
    ph_fix walk =
        ph_fix_saturated((int64_t)body->box.right - body->box.left - 1 + ph_abs(distance));
    bool left = distance ? distance < 0 : actor->flip_x;
    bool footed = ph_mover_stays_grounded(lift_out(actor), left ? -walk : walk);
    put_back(actor);
    return footed;
}

bool ph_solid_at(ph_vec2 point) {
    ph_bounds dot = ph_body_box_at((ph_bounds){0, 0, 1, 1}, point);
    return ph_terrain_overlaps(ph_solids_terrain(), &dot, false);
}

bool ph_ray_cast(ph_vec2 from, ph_vec2 to, ph_ray_hit *hit) {
    ph_ray_end end;
    bool stopped = ph_terrain_ray(ph_solids_terrain(), from, to, false, &end);
    if (hit) *hit = (ph_ray_hit){end.point, end.normal, ph_actor_of(end.id)};
    return stopped;
}

bool ph_line_of_sight(ph_vec2 a, ph_vec2 b) {
    ph_ray_end end;
    return !ph_terrain_ray(ph_solids_terrain(), a, b, true, &end);
}
