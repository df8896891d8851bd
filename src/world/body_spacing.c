#include "world/body_spacing.h"

#include "physics/figure.h"
#include "physics/pairs.h"
#include "physics/shape.h"
#include "world/body_solids.h"

enum {
    FASTEST_PUSH = PH_ONE,
    LEAST_PUSH = PH_ONE / 16,
    FASTEST_SHOVE = PH_ONE / 2,
    DEEPEST = 16 * PH_ONE
};

static const char purpose[] = "keeping bodies apart";
static ph_spacing *const spacing = &ph_world.spacing;

static void list_bodies(uint32_t groups) {
    ph_nudge *nudges =
        PH_ARRAY_EXTEND(&spacing->nudges, (size_t)ph_world.actors.by_age.count, purpose);
    PH_EACH_RECORD (actor) {
        const ph_kind *kind = ph_actor_kind(actor);
        const ph_body *body = ph_actor_body(actor);
        if (!ph_kind_is_body(kind) || !(kind->body.keep_from | (actor->group & groups))) continue;
        nudges[actor->index] =
            (ph_nudge){.fastest = {PH_FIX_MAX, PH_FIX_MAX, PH_FIX_MAX, PH_FIX_MAX}};
        if (actor->stage_of_life != PH_ACTOR_STARTED || body->asleep) continue;
        *PH_ARRAY_PUSH(&spacing->colliders, purpose) = (ph_collider){
            ph_body_box_at(body->box, actor->pos), actor->group, kind->body.keep_from};
        *PH_ARRAY_PUSH(&spacing->owners, purpose) = actor->index;
    }
}

static bool falls(int32_t collider) {
    return ph_actor_kind(ph_actor_at(spacing->owners.items[collider]))->body.gravity != 0;
}

static void ease(int32_t collider, ph_way away, ph_vec2 push, ph_fix fastest_back) {
    ph_nudge *nudge = &spacing->nudges.items[spacing->owners.items[collider]];
    ph_fix *fastest = &nudge->fastest[ph_way_opposite(away)];
    nudge->push =
        (ph_vec2){ph_saturated_sum(nudge->push.x, push.x), ph_saturated_sum(nudge->push.y, push.y)};
    *fastest = ph_min(*fastest, fastest_back);
}

static ph_way lesser(const int64_t *depths, ph_way first, ph_way second) {
    return depths[second] < depths[first] ? second : first;
}

static void part(ph_pair pair) {
    const ph_collider *a = &spacing->colliders.items[pair.a],
                      *b = &spacing->colliders.items[pair.b];
    if (!ph_overlapping(&a->bounds, &b->bounds)) return;
    /* Between equal ways the choice varies from pair to pair, so that a heap spreads all round. */
    uint32_t choice = ((uint32_t)pair.a * 0x9e3779b1U + (uint32_t)pair.b) * 0x85ebca77U >> 29;
    bool sideways = falls(pair.a) || falls(pair.b);
    int64_t depths[4];
    for (ph_way way = PH_WAY_LEFT; way <= PH_WAY_DOWN; way++)
        depths[way] = ph_clearance(&a->bounds, way, &b->bounds);
    ph_way across = lesser(depths, choice & 2U, ~choice & 2U);
    ph_way down = lesser(depths, (choice << 1 & 2U) + 1, (~choice << 1 & 2U) + 1);
    ph_way away = sideways      ? across
                  : choice & 4U ? lesser(depths, across, down)
                                : lesser(depths, down, across);
    ph_fix depth = (ph_fix)(depths[away] < DEEPEST ? depths[away] : DEEPEST);
    ph_vec2 push = ph_way_vector(away, ph_min(depth, depth / 4 + LEAST_PUSH));
    if (!sideways) push = ph_vec_add(push, ph_way_vector(away == down ? across : down, depth / 4));
    bool a_yields = a->mask & b->group, b_yields = b->mask & a->group;
    if (a_yields) ease(pair.a, away, push, b_yields && depth < PH_ONE ? FASTEST_SHOVE : 0);
    if (b_yields) ease(pair.b, ph_way_opposite(away), (ph_vec2){-push.x, -push.y}, 0);
}

void ph_spacing_update(uint32_t groups) {
    spacing->colliders.count = spacing->owners.count = spacing->nudges.count = 0;
    list_bodies(groups);
    if (spacing->colliders.count < 2) return;
    ph_pairs pairs =
        ph_pairs_find_all(&spacing->finder, spacing->colliders.items, spacing->colliders.count);
    for (int32_t i = 0; i < pairs.count; i++) part(pairs.list[i]);
}

static ph_fix along(const ph_nudge *nudge, ph_fix speed, ph_fix push, ph_way back) {
    ph_way on = ph_way_opposite(back);
    return ph_fix_saturated((int64_t)ph_clamp(speed, -nudge->fastest[back], nudge->fastest[on]) +
                            ph_clamp(push, -FASTEST_PUSH, FASTEST_PUSH));
}

ph_vec2 ph_spacing_motion(const ph_actor *actor) {
    if (!ph_actor_kind(actor)->body.keep_from) return actor->vel;
    const ph_nudge *nudge = &spacing->nudges.items[actor->index];
    return (ph_vec2){along(nudge, actor->vel.x, nudge->push.x, PH_WAY_LEFT),
                     along(nudge, actor->vel.y, nudge->push.y, PH_WAY_UP)};
}
