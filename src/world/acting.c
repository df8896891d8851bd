/* What each actor does on its own in a tick. */
#include "world/acting.h"

#include "world/actors.h"
#include "world/anim.h"
#include "world/split.h"

#include <phosphor/level.h>
#include <phosphor/sprite.h>

enum {
    /* A hook that shifts an actor further than this has put it elsewhere, not moved it there. */
    LONGEST_STRIDE = 24 * PH_ONE,
    PROJECTILE_MARGIN = 32,
};

void ph_script_lost_(ph_script *script, const char *file, int line) {
    if (script->resume & PH_RESUME_SAVED_) {
        ph_script_restart(script);
        return;
    }
    PH_REQUIRE(
        false,
        "%s:%d: this script cannot go on from its last wait; move the wait out of your own "
        "`switch`, and give each script function a ph_script of its own, or record the replay "
        "again if it starts there",
        file, line);
}

/* The smallest rectangle that holds every view. */
static ph_rect all_views(void) {
    ph_area all = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    PH_EACH_VIEW(player, ph_views_shown()) {
        ph_rect view = ph_view_in_world(player);
        all = ph_area_joined(all,
                             (ph_area){view.x, view.y, view.x + view.width, view.y + view.height});
    }
    return (ph_rect){all.left, all.top, all.right - all.left, all.bottom - all.top};
}

static ph_rect playfield(void) {
    ph_vec2 size = ph_level_size();
    return ph_level_current() ? (ph_rect){0, 0, ph_ceil(size.x), ph_ceil(size.y)} : all_views();
}

/* The sides of `area`, of ph_side, that the actor's sprite is more than `margin` pixels past. */
static int sides_passed(const ph_actor *actor, ph_rect area, int margin) {
    int x = ph_floor(actor->pos.x) - area.x, y = ph_floor(actor->pos.y) - area.y;
    if (margin >= 0 && x >= 0 && x < area.width && y >= 0 && y < area.height) return 0;
    ph_rect box = {0};
    if (actor->anim.sprite) box = ph_sprite_canvas(actor->anim.sprite, actor->anim.frame);
    if (actor->flip_x) box.x = -box.x - box.width;
    if (actor->flip_y) box.y = -box.y - box.height;
    return (x + box.x + box.width < -margin ? PH_SIDE_LEFT : 0) |
           (y + box.y + box.height < -margin ? PH_SIDE_TOP : 0) |
           (x + box.x > area.width + margin ? PH_SIDE_RIGHT : 0) |
           (y + box.y > area.height + margin ? PH_SIDE_BOTTOM : 0);
}

bool ph_off_screen(const ph_actor *actor, int margin) {
    ph_require_actor(actor, "ph_off_screen");
    PH_EACH_VIEW(player, ph_views_chosen())
    if (!sides_passed(actor, ph_view_in_world(player), margin)) return false;
    return true;
}

static bool has_flown_out(const ph_actor *actor, ph_rect area) {
    int heading = (actor->vel.x <= 0 ? PH_SIDE_LEFT : 0) | (actor->vel.y <= 0 ? PH_SIDE_TOP : 0) |
                  (actor->vel.x >= 0 ? PH_SIDE_RIGHT : 0) |
                  (actor->vel.y >= 0 ? PH_SIDE_BOTTOM : 0);
    return sides_passed(actor, area, PROJECTILE_MARGIN) & heading;
}

static const ph_pose *pose_of(const ph_actor *actor, const ph_kind *kind) {
    if (actor->pose >= kind->poses.count)
        ph_fail("an actor of kind %s has pose %d, and the kind has %d poses; add it to .poses",
                kind->name, actor->pose, kind->poses.count);
    return &kind->poses.list[actor->pose];
}

static void animate(ph_actor *actor, const ph_kind *kind) {
    if (kind->poses.count) {
        const ph_pose *pose = pose_of(actor, kind);
        ph_anim_play(&actor->anim, actor->flip_x && pose->left ? pose->left : pose->right);
    }
    bool ended = false;
    ph_event_id event = ph_anim_tick(&actor->anim, &ended);
    if (event && kind->event) kind->event(actor, event);
    if (ended && kind->ends_with_anim) ph_kill(actor);
}

static bool far_apart(ph_fix a, ph_fix b) {
    return (uint32_t)a - (uint32_t)b + LONGEST_STRIDE > 2U * LONGEST_STRIDE;
}

static bool started(const ph_actor *actor) {
    return actor->stage_of_life == PH_ACTOR_STARTED;
}

void ph_actors_act(void) {
    ph_rect area = playfield();
    PH_EACH_RECORD (actor) {
        if (!started(actor)) continue;
        const ph_kind *kind = ph_actor_kind(actor);
        actor->previous = actor->pos;
        if (actor->flash) actor->flash--;
        if (actor->invulnerable) actor->invulnerable--;
        actor->age += actor->age < INT32_MAX;
        if (kind->script && actor->script.wait >= 0) kind->script(actor);
        if (kind->tick && started(actor)) kind->tick(actor);
        if (started(actor)) animate(actor, kind);
        if (kind->lifetime && actor->age >= kind->lifetime) ph_kill(actor);
        if (kind->projectile && has_flown_out(actor, area)) ph_remove(actor);
    }
    /* A pass of its own, so that every hook sees all actors at the same moment. */
    PH_EACH_RECORD (actor) {
        if (!started(actor)) continue;
        if (far_apart(actor->pos.x, actor->previous.x) ||
            far_apart(actor->pos.y, actor->previous.y))
            actor->previous = actor->pos;
        actor->moved_from = actor->pos;
        if (!ph_actor_info(actor)->body_at) actor->pos = ph_vec_add(actor->pos, actor->vel);
    }
}
