#include "world/camera.h"

#include "base/hash.h"
#include "physics/figure.h"
#include "world/split.h"
#include "world/world.h"

/** The ticks that the look-ahead takes to swing from the middle to one side. */
enum { LEAD_TICKS = 24 };

static ph_camera_state *const cameras = ph_world.scene.cameras;

static ph_rect area_of(const ph_camera_state *camera) {
    return ph_view_area((int)(camera - cameras));
}

static ph_vec2 half_view(const ph_camera_state *camera) {
    ph_rect area = area_of(camera);
    return ph_vec(area.width / 2, area.height / 2);
}

/** The camera for calls that mean only one. */
static ph_camera_state *chosen(void) {
    return &cameras[__builtin_ctz(ph_views_chosen())];
}

/* Players who have no view are included, so that one who joins later finds the camera set up. */
#define EACH_CHOSEN(camera)                                                                        \
    for (ph_camera_state * (camera) = cameras; (camera) < cameras + PH_MAX_VIEWS; (camera)++)      \
        if (!ph_world.chosen_camera || (camera) == chosen())

static ph_vec2 bounded(const ph_camera_state *camera, ph_vec2 corner) {
    return ph_view_bounded((int)(camera - cameras), corner);
}

static ph_vec2 corner_of(const ph_camera_state *camera) {
    return ph_view_corner((int)(camera - cameras), camera->corner);
}

static ph_vec2 corner_for(const ph_camera_state *camera, ph_vec2 middle) {
    return bounded(camera, ph_vec_sub(middle, half_view(camera)));
}

static ph_vec2 center_of(const ph_camera_state *camera) {
    return ph_vec_add(corner_of(camera), half_view(camera));
}

void ph_camera_move_to(ph_vec2 point) {
    ph_require_ticking("the camera");
    ph_camera_state *camera = chosen();
    camera->target = 0;
    camera->corner = corner_for(camera, point);
}

void ph_camera_cut_to(ph_vec2 point) {
    ph_camera_move_to(point);
    chosen()->cut = true;
}

static void cut_to_actor(ph_camera_state *camera, const ph_actor *actor) {
    camera->across = (ph_camera_axis){.focus = actor->pos.x};
    camera->down = (ph_camera_axis){.focus = actor->pos.y};
    camera->corner = corner_for(camera, ph_vec_add(actor->pos, camera->style.offset));
    camera->cut = true;
}

static void follow(ph_camera_state *camera, const ph_actor *actor) {
    ph_handle target = actor && ph_alive(actor) ? actor->handle : 0;
    if (target && target != camera->target) cut_to_actor(camera, actor);
    camera->target = target;
}

void ph_camera_follow(const ph_actor *actor) {
    ph_require_ticking("the camera");
    follow(chosen(), actor);
}

/* Every view changes size, so each camera cuts to the point that was in its middle. */
static void change_views(uint32_t shown) {
    ph_vec2 centers[PH_MAX_VIEWS];
    for (int i = 0; i < PH_MAX_VIEWS; i++) centers[i] = center_of(&cameras[i]);
    ph_world.scene.views = (uint8_t)shown;
    for (int i = 0; i < PH_MAX_VIEWS; i++) {
        cameras[i].corner = corner_for(&cameras[i], centers[i]);
        cameras[i].cut = true;
    }
}

void ph_camera_split(int player, const ph_actor *actor) {
    ph_require_ticking("the camera");
    uint32_t bit = ph_view_bit(player, "ph_camera_split"), before = ph_views_shown();
    uint32_t shown = actor ? before | bit : before & ~bit;
    if (shown && shown != before) change_views(shown);
    follow(&cameras[player], actor);
}

static bool style_is_valid(const ph_camera_style *style) {
    return (style->lag | style->dead_zone.x | style->dead_zone.y) >= 0 && style->lag < INT32_MAX;
}

void ph_camera_tune(ph_camera_style style) {
    ph_require_ticking("the camera");
    PH_REQUIRE(style_is_valid(&style),
               "the camera's lag or dead zone is negative; make it 0 or more");
    EACH_CHOSEN(camera) camera->style = style;
}

void ph_camera_limit(ph_vec2 top_left, ph_vec2 size) {
    ph_require_ticking("the camera");
    EACH_CHOSEN(camera) {
        camera->limit_corner = top_left;
        camera->limit_size = size;
        /* A camera that follows goes to its new bounds at its own pace. */
        if (!camera->target) camera->corner = bounded(camera, camera->corner);
    }
}

void ph_camera_enter_level(const ph_kind *travellers) {
    if (!travellers) ph_world.scene.views = 0;
    for (ph_camera_state *camera = cameras; camera < cameras + PH_MAX_VIEWS; camera++) {
        const ph_actor *target = travellers ? ph_actor_of(camera->target) : NULL;
        *camera = (ph_camera_state){.style = camera->style, .cut = true};
        camera->corner = bounded(camera, camera->corner);
        follow(camera, target);
    }
}

static ph_fix shake_strength(const ph_camera_shaking *shake) {
    return shake->left ? ph_mul(shake->pixels, ph_ratio(shake->left, shake->length)) : 0;
}

void ph_camera_shake(ph_fix pixels, ph_duration length) {
    ph_require_ticking("the camera");
    int32_t ticks = ph_duration_ticks(length);
    EACH_CHOSEN(camera) {
        /* The tick that starts it takes one off before it is ever drawn. */
        if (ticks > 0 && ticks < INT32_MAX && pixels >= shake_strength(&camera->shake))
            camera->shake = (ph_camera_shaking){pixels, ticks + 1, ticks + 1};
    }
}

ph_vec2 ph_camera_corner(void) {
    return corner_of(chosen());
}

ph_vec2 ph_camera_center(void) {
    return center_of(chosen());
}

bool ph_camera_sees(ph_vec2 point, int margin) {
    int64_t reach = PH_FIX(margin);
    PH_EACH_VIEW(player, ph_views_chosen()) {
        ph_vec2 corner = corner_of(&cameras[player]);
        ph_rect area = ph_view_area(player);
        int64_t x = (int64_t)point.x - corner.x, y = (int64_t)point.y - corner.y;
        if (x + reach >= 0 && x - reach < PH_FIX(area.width) && y + reach >= 0 &&
            y - reach < PH_FIX(area.height))
            return true;
    }
    return false;
}

/** Where the middle of the screen should be, along one axis. */
static ph_fix goal_along(ph_camera_axis *axis, ph_fix pos, ph_fix dead_zone, ph_fix look_ahead) {
    int64_t gap = (int64_t)pos - axis->focus;
    if (gap > dead_zone / 2 || gap < -dead_zone / 2) {
        axis->heading = gap > 0 ? 1 : -1;
        axis->focus = pos - axis->heading * (dead_zone / 2);
    }
    ph_fix step = ph_max(ph_abs(look_ahead), ph_abs(axis->lead)) / LEAD_TICKS + 1;
    axis->lead = ph_approach(axis->lead, axis->heading * look_ahead, step);
    return ph_fix_narrow((int64_t)axis->focus + axis->lead, "the camera");
}

/* The step is rounded up, so that the camera does arrive. */
static ph_fix step_towards(ph_fix from, ph_fix to, int32_t lag) {
    uint32_t gap = from < to ? (uint32_t)to - (uint32_t)from : (uint32_t)from - (uint32_t)to;
    if (!gap || lag <= 0) return to;
    uint32_t step = (gap - 1) / ((uint32_t)lag + 1) + 1;
    return (ph_fix)(from < to ? (int64_t)from + step : (int64_t)from - step);
}

static void follow_target(ph_camera_state *camera) {
    const ph_actor *actor = ph_actor_of(camera->target);
    if (!actor) return;
    const ph_camera_style *style = &camera->style;
    ph_vec2 middle = {
        goal_along(&camera->across, actor->pos.x, style->dead_zone.x, style->look_ahead.x),
        goal_along(&camera->down, actor->pos.y, style->dead_zone.y, style->look_ahead.y)};
    ph_vec2 goal = corner_for(camera, ph_vec_add(middle, style->offset));
    camera->corner = (ph_vec2){step_towards(camera->corner.x, goal.x, style->lag),
                               step_towards(camera->corner.y, goal.y, style->lag)};
}

void ph_camera_tick(void) {
    for (int i = 0; i < PH_MAX_VIEWS; i++) cameras[i].shake.left -= cameras[i].shake.left > 0;
    PH_EACH_VIEW(player, ph_views_shown()) follow_target(&cameras[player]);
}

static void finish_move(ph_camera_state *camera) {
    const ph_actor *actor = camera->cut ? ph_actor_of(camera->target) : NULL;
    if (actor) cut_to_actor(camera, actor); /* with any style and bounds that were set since */
    /* While the world is frozen it keeps its last move, as actors do, so that no pixel shifts. */
    if (ph_world.run.moved || camera->cut)
        camera->previous = camera->cut ? camera->corner : camera->rested;
    camera->rested = camera->corner;
    camera->cut = false;
}

void ph_camera_finish_tick(void) {
    PH_EACH_VIEW(player, ph_views_shown()) finish_move(&cameras[player]);
    ph_world.chosen_camera = 0;
}

/** From half of `strength` to all of it, either way, by the low bits of `noise`. */
static ph_fix jolt(ph_fix strength, uint32_t noise) {
    ph_fix size = ph_mul(strength, PH_ONE / 2 + (ph_fix)(noise & 0x7fffU));
    return noise & 0x8000U ? -size : size;
}

/* The player's option applies only while drawing, since a tick must not depend on it. */
static ph_vec2 shaken(const ph_camera_state *camera, ph_vec2 corner) {
    bool gently = ph_world.drawing.active && ph_comfort.less_shake;
    ph_fix strength = shake_strength(&camera->shake) / (gently ? 4 : 1);
    if (!strength) return corner;
    uint32_t noise = ph_hash_word(ph_hash_word(PH_HASH_START, (uint32_t)camera->shake.left), 0);
    ph_vec2 offset = {jolt(strength, noise), jolt(strength, noise >> 16)};
    /* At the edge of the bounds it jolts inwards, so as not to show what is outside. */
    ph_vec2 out = ph_vec_add(corner, offset), back = ph_vec_sub(corner, offset);
    ph_vec2 held = bounded(camera, out);
    return (ph_vec2){held.x == out.x ? out.x : back.x, held.y == out.y ? out.y : back.y};
}

/* A camera that lags is never quite as fast as its target. The two count as moving together while
 * the target moves more slowly across the screen than across the world. */
static ph_fix shared_move(ph_fix own, ph_fix target) {
    return ph_magnitude((int64_t)target - own) < ph_magnitude(target) ? target : own;
}

ph_view ph_camera_look(int player) {
    const ph_camera_state *camera = &cameras[player];
    ph_fix between = ph_world.run.moved ? ph_between_ticks() : PH_ONE;
    ph_vec2 from = ph_view_corner(player, camera->previous), to = corner_of(camera);
    ph_view view = {.player = player,
                    .area = ph_view_area(player),
                    .between = between,
                    .corner = {ph_place_between(from.x, to.x, between),
                               ph_place_between(from.y, to.y, between)},
                    .move = {to.x - from.x, to.y - from.y}};
    const ph_actor *target = ph_actor_of(camera->target);
    if (target)
        view.move = (ph_vec2){shared_move(view.move.x, target->pos.x - target->previous.x),
                              shared_move(view.move.y, target->pos.y - target->previous.y)};
    ph_vec2 corner = shaken(camera, view.corner);
    view.origin = (ph_point){view.area.x - ph_round(corner.x), view.area.y - ph_round(corner.y)};
    return view;
}

ph_vec2 ph_screen_to_world(ph_vec2 point) {
    int player = ph_view_at((ph_point){ph_floor(point.x), ph_floor(point.y)});
    ph_point origin = ph_camera_look(player).origin;
    return (ph_vec2){ph_fix_narrow(point.x - (int64_t)origin.x * PH_ONE, "ph_screen_to_world"),
                     ph_fix_narrow(point.y - (int64_t)origin.y * PH_ONE, "ph_screen_to_world")};
}

ph_point ph_world_to_screen(ph_vec2 point) {
    ph_point origin = ph_camera_look((int)(chosen() - cameras)).origin;
    return (ph_point){origin.x + ph_round(point.x), origin.y + ph_round(point.y)};
}

bool ph_camera_valid(void) {
    for (const ph_camera_state *camera = cameras; camera < cameras + PH_MAX_VIEWS; camera++)
        if (!style_is_valid(&camera->style) || camera->shake.left < 0 ||
            camera->shake.left > camera->shake.length)
            return false;
    return ph_world.scene.views < 1U << PH_MAX_VIEWS;
}
