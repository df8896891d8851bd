/* It tries each of the nine ways to push the stick a short way ahead, taking everything else to
 * fly straight, and picks the one with the least danger that comes nearest to a good shot. */
#include "pilot.h"

#include "enemy.h"
#include "ship.h"

enum { MOVES = 9, GLANCES = 5, BERTH = 16, HORIZON = 120 };

static const int glance_ticks[GLANCES] = {3, 7, 12, 19, 28};

typedef struct plan {
    ph_point path[MOVES][GLANCES];
    int32_t cost[MOVES];
} plan;

static int32_t danger(int clearance, int glance) {
    int intrusion = ph_clamp(BERTH - clearance, 0, 60);
    return intrusion * intrusion * (clearance < 6 ? 3 : 1) * (GLANCES + 1 - glance);
}

static void fear_shape(plan *ways, const ph_actor *threat, const ph_shape *shape) {
    ph_bounds box = ph_shape_bounds(shape);
    int half_width = ph_round(box.right - box.left) / 2;
    int half_height = ph_round(box.bottom - box.top) / 2;
    for (int g = 0; g < GLANCES; g++) {
        int x = ph_round(threat->pos.x + threat->vel.x * glance_ticks[g] + box.left) + half_width;
        int y = ph_round(threat->pos.y + threat->vel.y * glance_ticks[g] + box.top) + half_height;
        for (int m = 0; m < MOVES; m++)
            ways->cost[m] += danger(ph_max(ph_abs(ways->path[m][g].x - x) - half_width,
                                           ph_abs(ways->path[m][g].y - y) - half_height),
                                    g);
    }
}

static void fear(plan *ways, const ph_actor *threat, ph_vec2 pos) {
    if (ph_kind_of(threat) == &beam_kind) {
        for (int m = 0; m < MOVES; m++) {
            ph_point soon = ways->path[m][2];
            ways->cost[m] += danger(-beam_depth(threat, ph_vec(soon.x, soon.y)), 3);
        }
        return;
    }
    if (ph_abs(threat->pos.x - pos.x) > PH_FIX(HORIZON)) return;
    if (ph_abs(threat->pos.y - pos.y) > PH_FIX(HORIZON)) return;
    int count = 0;
    const ph_shape *shapes = ph_sprite_shapes(threat->anim.sprite, threat->anim.frame, &count);
    for (int i = 0; i < count; i++) fear_shape(ways, threat, &shapes[i]);
}

/* Under the enemy that takes the least travel to hit, or at a crystal that is nearer still. */
static ph_point goal_for(ph_vec2 pos) {
    ph_point goal = {FIELD_MIDDLE, SHIP_HOME_Y};
    int32_t least = INT32_MAX;
    PH_EACH (each, NULL) {
        int above = ph_round(pos.y - each->pos.y);
        ph_point place = {ph_round(each->pos.x + each->vel.x * (above / BOLT_SPEED)), SHIP_HOME_Y};
        int32_t effort = ph_abs(place.x - ph_round(pos.x));
        if (ph_kind_of(each) == &crystal_kind && above < 60)
            place.y = ph_max(ph_round(each->pos.y), SHIP_HOME_Y - 25);
        else if (!(each->group & ENEMIES) || each->health <= 0 || above < 20)
            continue;
        if (each->group & BOSSES) effort -= 30;
        if (effort >= least) continue;
        least = effort;
        goal = place;
    }
    return goal;
}

uint32_t pilot_choose(int player) {
    static const uint32_t across[] = {PH_HOLD(PH_LEFT), 0, PH_HOLD(PH_RIGHT)};
    static const uint32_t along[] = {PH_HOLD(PH_UP), 0, PH_HOLD(PH_DOWN)};
    const ph_actor *self = ship_of(player);
    if (!self) return 0;
    ph_fix speed = stats_at(PH_GAME_STATE()->levels).speed;
    ph_point goal = goal_for(self->pos);
    plan ways;
    for (int m = 0; m < MOVES; m++) {
        ph_fix step = m % 2 ? speed : speed * 7 / 10;
        for (int g = 0; g < GLANCES; g++) {
            int x = ph_round(self->pos.x + (m % 3 - 1) * step * glance_ticks[g]);
            int y = ph_round(self->pos.y + (m / 3 - 1) * step * glance_ticks[g]);
            ways.path[m][g] = (ph_point){ph_clamp(x, SHIP_MARGIN, FIELD_WIDTH - SHIP_MARGIN),
                                         ph_clamp(y, SHIP_MARGIN, FIELD_HEIGHT - SHIP_MARGIN)};
        }
        ways.cost[m] =
            8 * ph_abs(ways.path[m][1].x - goal.x) + 6 * ph_abs(ways.path[m][1].y - goal.y);
    }
    PH_EACH (each, NULL)
        if (each->group & (ENEMIES | SHOTS)) fear(&ways, each, self->pos);
    int best = MOVES / 2;
    for (int m = 0; m < MOVES; m++)
        if (ways.cost[m] < ways.cost[best]) best = m;
    return across[best % 3] | along[best / 3] | (ph_count_in(ENEMIES) ? PH_HOLD(PH_FIRE) : 0);
}
