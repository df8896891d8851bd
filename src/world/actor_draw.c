#include "world/actor_draw.h"

#include "base/bytes.h"
#include "base/kernels.h"
#include "gfx/screen.h"
#include "world/actors.h"
#include "world/camera.h"
#include "world/level.h"
#include "world/split.h"

#include <phosphor/sprite.h>

/* A pose with a range of its own for the left is not mirrored. */
static bool is_mirrored(const ph_actor *actor, const ph_kind *kind) {
    return actor->flip_x &&
           !(actor->pose < kind->poses.count && kind->poses.list[actor->pose].left);
}

static void draw_sprite(const ph_actor *actor, const ph_kind *kind, ph_point at) {
    const ph_anim *anim = &actor->anim;
    bool flickers_out = anim->flicker && !ph_anim_visible(anim);
    if (!anim->sprite || actor->scale <= 0 || (flickers_out && !ph_comfort.less_flashing)) return;
    if (!(actor->flip_x | actor->flip_y | actor->flash | actor->angle | (actor->scale ^ PH_ONE) |
          actor->transparency | anim->flicker | (int32_t)kind->blend)) {
        ph_sprite_draw(anim->sprite, anim->frame, at.x, at.y);
        return;
    }
    ph_sprite_style style = {.flip_x = is_mirrored(actor, kind),
                             .flip_y = actor->flip_y,
                             .angle = actor->angle,
                             .scale = actor->scale == PH_ONE ? 0 : actor->scale,
                             .transparency = actor->transparency,
                             .blend = kind->blend};
    if (!ph_comfort.less_flashing) {
        if (actor->flash) style.flash = kind->flash ? kind->flash : PH_WHITE;
    } else if (actor->flash || anim->flicker) {
        style.transparency = ph_max(style.transparency, anim->flicker ? PH_ONE / 2 : PH_ONE / 4);
    }
    ph_sprite_draw_styled(anim->sprite, anim->frame, at.x, at.y, &style);
}

void ph_actor_draw(const ph_actor *actor, int x, int y) {
    ph_require_actor(actor, "ph_actor_draw");
    draw_sprite(actor, ph_actor_kind(actor), (ph_point){x, y});
}

/* Two things that move alike, each rounded to its own nearest pixel, step at different moments, and
 * so shake against each other. To prevent that, all that made the same move along an axis are
 * rounded beside one leader: the camera if it made that move, or else the first of them to be
 * drawn. A move of whole pixels needs no search, since its leader can be a point that began on a
 * pixel. Actors that are far off the screen take no part. */

enum { FAR_OFF_SCREEN = 128 };

static bool is_near_screen(const ph_view *view, const ph_actor *actor) {
    int32_t x = ph_floor(actor->pos.x) + view->origin.x - view->area.x;
    int32_t y = ph_floor(actor->pos.y) + view->origin.y - view->area.y;
    return ((uint32_t)(x + FAR_OFF_SCREEN) < (uint32_t)view->area.width + 2 * FAR_OFF_SCREEN) &
           ((uint32_t)(y + FAR_OFF_SCREEN) < (uint32_t)view->area.height + 2 * FAR_OFF_SCREEN);
}

/* The leaders along one axis, in a hash table by their move. */
typedef struct axis {
    ph_snap_leader *leaders;
    uint32_t mask;
    ph_snap_leader camera;
} axis;

typedef struct placing {
    axis across, down;
    ph_fix between;
} placing;

static placing placing_of(const ph_view *view) {
    const ph_snap_leaders *table = &ph_world.drawing.leaders[view->player];
    uint32_t slots = (uint32_t)table->count / 2;
    return (placing){{table->items, slots - 1, {view->move.x, view->corner.x}},
                     {table->items + slots, slots - 1, {view->move.y, view->corner.y}},
                     view->between};
}

static void clear_leaders(const ph_view *view, int32_t actors) {
    ph_snap_leaders *table = &ph_world.drawing.leaders[view->player];
    uint32_t slots = 16;
    while (slots < (uint32_t)actors * 3 / 2) slots *= 2;
    table->count = 0;
    ph_fill(PH_ARRAY_EXTEND(table, 2 * slots, "drawing its actors"), 0,
            2 * slots * sizeof *table->items);
}

/* The first to make a move becomes its leader, if it `may_lead`. */
PH_INLINE ph_fix leader_of(const axis *along, ph_fix move, ph_fix pos, bool may_lead) {
    if (move == along->camera.move) return along->camera.pos;
    for (uint32_t at = (uint32_t)move * 0x9e3779b1U >> 10;; at++) {
        ph_snap_leader *leader = &along->leaders[at & along->mask];
        if (!leader->move) {
            if (may_lead) *leader = (ph_snap_leader){move, pos};
            return pos;
        }
        if (leader->move == move) return leader->pos;
    }
}

PH_INLINE int pixel_of(const axis *along, ph_fix from, ph_fix to, ph_fix between, bool may_lead) {
    ph_fix move = to - from, pos = ph_place_between(from, to, between);
    bool needs_search = move % PH_ONE || (move && move == along->camera.move);
    return ph_pixel_beside(pos, needs_search ? leader_of(along, move, pos, may_lead) : pos - from);
}

PH_INLINE ph_point place(const placing *by, const ph_actor *actor, bool is_near, bool may_lead) {
    ph_vec2 from = actor->previous, to = actor->pos;
    return is_near ? (ph_point){pixel_of(&by->across, from.x, to.x, by->between, may_lead),
                                pixel_of(&by->down, from.y, to.y, by->between, may_lead)}
                   : (ph_point){ph_round(ph_place_between(from.x, to.x, by->between)),
                                ph_round(ph_place_between(from.y, to.y, by->between))};
}

void ph_actors_start_frame(void) {
    for (int i = 0; i < PH_MAX_VIEWS; i++) ph_world.drawing.leaders[i].count = 0;
}

ph_point ph_actor_pixel(const ph_view *view, const ph_actor *actor) {
    if (!ph_world.drawing.leaders[view->player].count) clear_leaders(view, 0);
    placing by = placing_of(view);
    return place(&by, actor, is_near_screen(view, actor), false);
}

ph_point ph_actor_to_screen(const ph_actor *actor) {
    ph_require_actor(actor, "ph_actor_to_screen");
    if (!ph_world.drawing.active) return ph_world_to_screen(actor->pos);
    ph_view view = ph_camera_look(__builtin_ctz(ph_views_chosen()));
    ph_point at = ph_actor_pixel(&view, actor);
    return (ph_point){at.x + view.origin.x, at.y + view.origin.y};
}

/* A sort key holds the layer, then the y, and then one of these with an index. */
#define IS_SCENERY 0x80000000U
#define IS_NEAR 0x40000000U

static uint64_t key_of(int layer, int32_t y, uint32_t index) {
    uint32_t depth = (uint32_t)(layer - INT8_MIN) << 16 | (uint32_t)(y - INT16_MIN);
    return (uint64_t)depth << 32 | index;
}

PH_INLINE void draw_as_kind(const ph_kind *kind, const ph_actor *actor, ph_point at) {
    if (kind->draw)
        kind->draw(actor, at.x, at.y);
    else
        draw_sprite(actor, kind, at);
}

void ph_actors_draw(const ph_view *view) {
    bool by_y = ph_world.current_scene->sort_by_y;
    ph_level_list_sorted_scenery(view->origin);
    int32_t pieces = ph_world.sort_keys.count, count = pieces, near_count = 0;
    PH_ARRAY_RESERVE(&ph_world.sort_keys, (size_t)(pieces + ph_world.actors.by_age.count),
                     "its actors");
    uint64_t *keys = ph_world.sort_keys.items;
    for (int32_t i = 0; i < pieces; i++) {
        int32_t foot = ph_clamp(ph_level_scenery_foot((uint32_t)keys[i]), INT16_MIN, INT16_MAX);
        keys[i] = key_of(0, foot, (uint32_t)keys[i] | IS_SCENERY);
    }
    PH_EACH_RECORD (actor) {
        if (actor->hidden || actor->stage_of_life == PH_ACTOR_ENDED) continue;
        bool is_near = is_near_screen(view, actor);
        near_count += is_near;
        keys[count++] = key_of(actor->layer, by_y ? ph_floor(actor->pos.y) : 0,
                               (uint32_t)actor->index | (is_near ? IS_NEAR : 0));
    }
    ph_world.sort_keys.count = count;
    const uint64_t *in_turn = ph_world_sort_keys();
    clear_leaders(view, near_count);
    const placing by = placing_of(view);
    ph_lighting *lighting = &ph_world.drawing.lighting;
    lighting->unlit_actors.count = 0;
    for (int32_t i = 0; i < count; i++) {
        uint32_t entry = (uint32_t)in_turn[i], index = entry % IS_NEAR;
        if (entry & IS_SCENERY) {
            ph_level_draw_scenery(index);
            continue;
        }
        const ph_actor *actor = ph_actor_at((int32_t)index);
        ph_point at = place(&by, actor, entry & IS_NEAR, true);
        const ph_kind *kind = ph_actor_kind(actor);
        if (kind->unlit && lighting->stage != PH_NO_LIGHTING)
            *PH_ARRAY_PUSH(&lighting->unlit_actors, "drawing its actors") =
                (ph_placed_actor){actor, at};
        else
            draw_as_kind(kind, actor, at);
    }
}

void ph_actors_draw_unlit(void) {
    const ph_lighting *lighting = &ph_world.drawing.lighting;
    for (int32_t i = 0; i < lighting->unlit_actors.count; i++) {
        const ph_placed_actor *each = &lighting->unlit_actors.items[i];
        draw_as_kind(ph_actor_kind(each->actor), each->actor, each->at);
    }
}
