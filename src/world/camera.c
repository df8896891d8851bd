#include "world/camera.h"

#include "base/hash.h"
#include "physics/figure.h"
#include "world/world.h"

#include <phosphor/level.h>

/** The ticks that the look-ahead takes to swing from the middle to one side. */
enum { LEAD_TICKS = 24 };

static ph_camera_state *const camera = &ph_world.scene.camera;

static ph_vec2 half_screen(void) {
    return ph_vec(ph_screen_width() / 2, ph_screen_height() / 2);
}

static ph_fix clamp_to_bounds(ph_fix corner, ph_fix start, ph_fix size, int screen) {
    if (size <= 0) return corner;
    int64_t slack = (int64_t)size - PH_FIX(screen);
    int64_t most = start + (slack < 0 ? slack / 2 : slack);
    return slack < 0 || corner > most ? ph_fix_narrow(most, "the camera") : ph_max(corner, start);
}

static ph_vec2 bounded(ph_vec2 corner) {
    bool limited = camera->limit_size.x > 0 || camera->limit_size.y > 0;
    ph_vec2 start = limited ? camera->limit_corner : (ph_vec2){0, 0};
    ph_vec2 size = limited ? camera->limit_size : ph_level_size();
    return (ph_vec2){clamp_to_bounds(corner.x, start.x, size.x, ph_screen_width()),
                     clamp_to_bounds(corner.y, start.y, size.y, ph_screen_height())};
}

static ph_vec2 corner_for(ph_vec2 middle) {
    return bounded(ph_vec_sub(middle, half_screen()));
}

void ph_camera_move_to(ph_vec2 point) {
    ph_require_ticking("the camera");
    camera->target = 0;
    camera->corner = corner_for(point);
}

void ph_camera_cut_to(ph_vec2 point) {
    ph_camera_move_to(point);
    camera->cut = true;
}

static void cut_to_actor(const ph_actor *actor) {
    camera->across = (ph_camera_axis){.focus = actor->pos.x};
    camera->down = (ph_camera_axis){.focus = actor->pos.y};
    camera->corner = corner_for(ph_vec_add(actor->pos, camera->style.offset));
    camera->cut = true;
}

void ph_camera_follow(const ph_actor *actor) {
    ph_require_ticking("the camera");
    ph_handle target = ph_alive(actor) ? actor->handle : 0;
    if (target && target != camera->target) cut_to_actor(actor);
    camera->target = target;
}

static bool style_is_valid(const ph_camera_style *style) {
    return (style->lag | style->dead_zone.x | style->dead_zone.y) >= 0 && style->lag < INT32_MAX;
}

void ph_camera_tune(ph_camera_style style) {
    ph_require_ticking("the camera");
    PH_REQUIRE(style_is_valid(&style),
               "the camera's lag or dead zone is negative; make it 0 or more");
    camera->style = style;
}

void ph_camera_limit(ph_vec2 top_left, ph_vec2 size) {
    ph_require_ticking("the camera");
    camera->limit_corner = top_left;
    camera->limit_size = size;
    /* A camera that follows goes to its new bounds at its own pace. */
    if (!camera->target) camera->corner = bounded(camera->corner);
}

void ph_camera_enter_level(void) {
    *camera = (ph_camera_state){.style = camera->style, .cut = true};
    camera->corner = bounded(camera->corner);
}

static ph_fix shake_strength(void) {
    return camera->shake.left
               ? ph_mul(camera->shake.pixels, ph_ratio(camera->shake.left, camera->shake.length))
               : 0;
}

void ph_camera_shake(ph_fix pixels, ph_duration length) {
    ph_require_ticking("the camera");
    int32_t ticks = ph_duration_ticks(length);
    /* The tick that starts it takes one off before it is ever drawn. */
    if (ticks > 0 && ticks < INT32_MAX && pixels >= shake_strength())
        camera->shake = (ph_camera_shaking){pixels, ticks + 1, ticks + 1};
}

ph_vec2 ph_camera_corner(void) {
    return camera->corner;
}

ph_vec2 ph_camera_center(void) {
    return ph_vec_add(camera->corner, half_screen());
}

bool ph_camera_sees(ph_vec2 point, int margin) {
    int64_t reach = PH_FIX(margin);
    int64_t x = (int64_t)point.x - camera->corner.x, y = (int64_t)point.y - camera->corner.y;
    return x + reach >= 0 && x - reach < PH_FIX(ph_screen_width()) && y + reach >= 0 &&
           y - reach < PH_FIX(ph_screen_height());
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
static ph_fix step_towards(ph_fix from, ph_fix to) {
    uint32_t gap = from < to ? (uint32_t)to - (uint32_t)from : (uint32_t)from - (uint32_t)to;
    if (!gap || camera->style.lag <= 0) return to;
    uint32_t step = (gap - 1) / ((uint32_t)camera->style.lag + 1) + 1;
    return (ph_fix)(from < to ? (int64_t)from + step : (int64_t)from - step);
}

void ph_camera_tick(void) {
    camera->shake.left -= camera->shake.left > 0;
    const ph_actor *actor = ph_actor_of(camera->target);
    if (!actor) return;
    const ph_camera_style *style = &camera->style;
    ph_vec2 middle = {
        goal_along(&camera->across, actor->pos.x, style->dead_zone.x, style->look_ahead.x),
        goal_along(&camera->down, actor->pos.y, style->dead_zone.y, style->look_ahead.y)};
    ph_vec2 goal = corner_for(ph_vec_add(middle, style->offset));
    camera->corner =
        (ph_vec2){step_towards(camera->corner.x, goal.x), step_towards(camera->corner.y, goal.y)};
}

void ph_camera_finish_tick(void) {
    const ph_actor *actor = camera->cut ? ph_actor_of(camera->target) : NULL;
    if (actor) cut_to_actor(actor); /* with any style and bounds that were set since */
    /* While the world is frozen it keeps its last move, as actors do, so that no pixel shifts. */
    if (ph_world.run.moved || camera->cut)
        camera->previous = camera->cut ? camera->corner : camera->rested;
    camera->rested = camera->corner;
    camera->cut = false;
}

/** From half of `strength` to all of it, either way, by the low bits of `noise`. */
static ph_fix jolt(ph_fix strength, uint32_t noise) {
    ph_fix size = ph_mul(strength, PH_ONE / 2 + (ph_fix)(noise & 0x7fffU));
    return noise & 0x8000U ? -size : size;
}

static ph_vec2 shaken(ph_vec2 corner) {
    ph_fix strength = shake_strength() / (ph_comfort.less_shake ? 4 : 1);
    if (!strength) return corner;
    uint32_t noise = ph_hash_word(ph_hash_word(PH_HASH_START, (uint32_t)camera->shake.left), 0);
    ph_vec2 offset = {jolt(strength, noise), jolt(strength, noise >> 16)};
    /* At the edge of the bounds it jolts inwards, so as not to show what is outside. */
    ph_vec2 out = ph_vec_add(corner, offset), back = ph_vec_sub(corner, offset);
    ph_vec2 held = bounded(out);
    return (ph_vec2){held.x == out.x ? out.x : back.x, held.y == out.y ? out.y : back.y};
}

/* A camera that lags is never quite as fast as its target. The two count as moving together while
 * the target moves more slowly across the screen than across the world. */
static ph_fix shared_move(ph_fix own, ph_fix target) {
    return ph_magnitude((int64_t)target - own) < ph_magnitude(target) ? target : own;
}

void ph_camera_look(ph_view *view) {
    ph_vec2 from = camera->previous, to = camera->corner;
    view->corner = (ph_vec2){ph_place_between(from.x, to.x, view->between),
                             ph_place_between(from.y, to.y, view->between)};
    view->move = (ph_vec2){to.x - from.x, to.y - from.y};
    const ph_actor *target = ph_actor_of(camera->target);
    if (target)
        view->move = (ph_vec2){shared_move(view->move.x, target->pos.x - target->previous.x),
                               shared_move(view->move.y, target->pos.y - target->previous.y)};
    ph_vec2 corner = shaken(view->corner);
    view->origin = (ph_point){-ph_round(corner.x), -ph_round(corner.y)};
}

bool ph_camera_valid(void) {
    return style_is_valid(&camera->style) && camera->shake.left >= 0 &&
           camera->shake.left <= camera->shake.length;
}
