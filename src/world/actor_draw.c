#include "world/actor_draw.h"

#include "base/bytes.h"
#include "base/kernels.h"
#include "gfx/screen.h"
#include "world/actors.h"
#include "world/level.h"

#include <phosphor/sprite.h>

enum { AHEAD = 8 };

/* A pose with a range of its own for the left is not mirrored. */
static bool is_mirrored(const ph_actor *actor, const ph_kind *kind) {
    return actor->flip_x &&
           !(actor->pose < kind->poses.count && kind->poses.list[actor->pose].left);
}

void ph_actor_draw(const ph_actor *actor, int x, int y) {
    ph_require_actor(actor, "ph_actor_draw");
    const ph_anim *anim = &actor->anim;
    bool flickers_out = anim->flicker && !ph_anim_visible(anim);
    if (!anim->sprite || actor->scale <= 0 || (flickers_out && !ph_comfort.less_flashing)) return;
    if (!(actor->flip_x | actor->flip_y | actor->flash | actor->angle | (actor->scale ^ PH_ONE) |
          actor->transparency | anim->flicker)) {
        ph_sprite_draw(anim->sprite, anim->frame, x, y);
        return;
    }
    const ph_kind *kind = ph_actor_kind(actor);
    ph_sprite_style style = {.flip_x = is_mirrored(actor, kind),
                             .flip_y = actor->flip_y,
                             .angle = actor->angle,
                             .scale = actor->scale == PH_ONE ? 0 : actor->scale,
                             .transparency = actor->transparency};
    if (!ph_comfort.less_flashing) {
        if (actor->flash) style.flash = kind->flash ? kind->flash : PH_WHITE;
    } else if (actor->flash || anim->flicker) {
        style.transparency = ph_max(style.transparency, anim->flicker ? PH_ONE / 2 : PH_ONE / 4);
    }
    ph_sprite_draw_styled(anim->sprite, anim->frame, x, y, &style);
}

/* Two things that move alike, each rounded to its own nearest pixel, step at different moments, and
 * so shake against each other. To prevent that, all that made the same move along an axis are
 * rounded beside one leader: the camera if it made that move, or else the first of them to be
 * drawn. A move of whole pixels needs no search, since its leader can be a point that began on a
 * pixel. Actors that are far off the screen take no part. */

enum { FAR_OFF_SCREEN = 128 };

static bool is_near_screen(const ph_view *view, const ph_actor *actor) {
    uint32_t x = (uint32_t)(ph_floor(actor->pos.x) + view->origin.x + FAR_OFF_SCREEN);
    uint32_t y = (uint32_t)(ph_floor(actor->pos.y) + view->origin.y + FAR_OFF_SCREEN);
    return (x < (uint32_t)ph_screen.width + 2 * FAR_OFF_SCREEN) &
           (y < (uint32_t)ph_screen.height + 2 * FAR_OFF_SCREEN);
}

static void forget_leaders(int32_t actors) {
    size_t slots = 16;
    while (slots < (size_t)actors * 3 / 2) slots *= 2;
    for (int axis = 0; axis < 2; axis++) {
        ph_world.drawing.leaders[axis].count = 0;
        ph_fill(PH_ARRAY_EXTEND(&ph_world.drawing.leaders[axis], slots, "drawing its actors"), 0,
                slots * sizeof(ph_snap_leader));
    }
}

static uint32_t first_slot(int axis, ph_fix move) {
    return ((uint32_t)move * 0x9e3779b1U >> 10) &
           ((uint32_t)ph_world.drawing.leaders[axis].count - 1);
}

/* In a crowd the tables are larger than the cache, so slots are fetched some actors early. GCC
 * would drop a call that only prefetches, so this must be inlined. */
PH_INLINE void fetch_leaders(const ph_actor *actor) {
    ph_vec2 move = {actor->pos.x - actor->previous.x, actor->pos.y - actor->previous.y};
    __builtin_prefetch(&ph_world.drawing.leaders[0].items[first_slot(0, move.x)]);
    __builtin_prefetch(&ph_world.drawing.leaders[1].items[first_slot(1, move.y)]);
}

static ph_fix leader_of(int axis, ph_fix move, ph_fix pos) {
    ph_snap_leader *leaders = ph_world.drawing.leaders[axis].items;
    uint32_t mask = (uint32_t)ph_world.drawing.leaders[axis].count - 1;
    for (uint32_t at = first_slot(axis, move);; at++) {
        ph_snap_leader *leader = &leaders[at & mask];
        if (!leader->move) *leader = (ph_snap_leader){move, pos};
        if (leader->move == move) return leader->pos;
    }
}

static inline int pixel_of(const ph_view *view, int axis, ph_fix from, ph_fix to, bool is_near) {
    ph_fix move = to - from;
    if (!move) return ph_round(to);
    ph_fix pos = ph_place_between(from, to, view->between);
    if (!is_near) return ph_round(pos);
    if (move == (axis ? view->move.y : view->move.x))
        return ph_pixel_beside(pos, axis ? view->corner.y : view->corner.x);
    return ph_pixel_beside(pos, move % PH_ONE ? leader_of(axis, move, pos) : pos - from);
}

/* A sort key holds the layer, then the y, and then an actor's index or that of a piece of scenery.
 */
#define IS_SCENERY 0x80000000U

static uint64_t key_of(int layer, int32_t y, uint32_t index) {
    uint32_t depth = (uint32_t)(layer - INT8_MIN) << 16 | (uint32_t)(y - INT16_MIN);
    return (uint64_t)depth << 32 | index;
}

void ph_actors_draw(const ph_view *view) {
    bool by_y = ph_world.current_scene->sort_by_y;
    ph_level_list_sorted_scenery(view->origin);
    int32_t pieces = ph_world.sort_keys.count, count = pieces, near_count = 0;
    PH_ARRAY_RESERVE(&ph_world.sort_keys, (size_t)(pieces + ph_world.actors.by_age.count),
                     "its actors");
    uint64_t *keys = ph_world.sort_keys.items;
    for (int32_t i = 0; i < pieces; i++) {
        int32_t foot = ph_clamp(ph_world.level.scenery[keys[i]].foot, INT16_MIN, INT16_MAX);
        keys[i] = key_of(0, foot, (uint32_t)keys[i] | IS_SCENERY);
    }
    PH_EACH_RECORD (actor) {
        if (actor->hidden || actor->stage_of_life == PH_ACTOR_ENDED) continue;
        near_count += is_near_screen(view, actor);
        keys[count++] =
            key_of(actor->layer, by_y ? ph_floor(actor->pos.y) : 0, (uint32_t)actor->index);
    }
    ph_world.sort_keys.count = count;
    const uint64_t *in_turn = ph_world_sort_keys();
    forget_leaders(near_count);
    for (int32_t i = 0; i < count; i++) {
        if (in_turn[i] & IS_SCENERY) {
            ph_level_draw_scenery((uint32_t)in_turn[i] & ~IS_SCENERY);
            continue;
        }
        if (PH_HAS_VECTORS && i + AHEAD < count && !(in_turn[i + AHEAD] & IS_SCENERY))
            fetch_leaders(ph_actor_at((int32_t)(uint32_t)in_turn[i + AHEAD]));
        const ph_actor *actor = ph_actor_at((int32_t)(uint32_t)in_turn[i]);
        const ph_kind *kind = ph_actor_kind(actor);
        bool is_near = is_near_screen(view, actor);
        int x = pixel_of(view, 0, actor->previous.x, actor->pos.x, is_near);
        int y = pixel_of(view, 1, actor->previous.y, actor->pos.y, is_near);
        (kind->draw ? kind->draw : ph_actor_draw)(actor, x, y);
    }
}
