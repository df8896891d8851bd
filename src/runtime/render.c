#include "runtime/render.h"

#include "gfx/gfx.h"
#include "gfx/language.h"
#include "gfx/screen.h"
#include "ui/cursor.h"
#include "ui/pause.h"
#include "world/actor_draw.h"
#include "world/camera.h"
#include "world/canvases.h"
#include "world/draw_guard.h"
#include "world/fade.h"
#include "world/level.h"
#include "world/level_markers.h"
#include "world/lighting.h"
#include "world/particles.h"
#include "world/split.h"

/* Each step starts with the screen's own origin and this clip, whatever the last hook left. */
static void start_step(ph_rect clip) {
    ph_canvases_require_ended();
    ph_draw_set_blend(PH_BLEND_NORMAL);
    ph_draw_set_origin((ph_point){0});
    ph_area now = ph_screen.clip;
    if (now.left != clip.x || now.top != clip.y || now.right != clip.x + clip.width ||
        now.bottom != clip.y + clip.height)
        ph_draw_set_clip(clip);
}

static void run_hook(void (*hook)(void), ph_rect clip, const char *what, const char *owner) {
    if (!hook) return;
    uint32_t chosen = ph_world.chosen_camera;
    start_step(clip);
    hook();
    ph_world.chosen_camera = chosen;
    if (PH_DEVELOPMENT) ph_draw_guard_check(what, owner);
}

static void start_in_world(const ph_view *view) {
    ph_world.chosen_camera = 1U << view->player;
    start_step(view->area);
    ph_draw_set_origin(view->origin);
}

static void draw_level(const ph_view *view, bool in_front) {
    start_step(view->area);
    if (ph_level_current()) ph_level_draw_lit(view->origin, in_front, ph_lighting_choose);
}

static void draw_view(ph_view *view) {
    const ph_scene *scene = ph_world.current_scene;
    start_in_world(view);
    ph_level_look(view);
    if (scene->background) view->background = scene->background;
    ph_lighting_start(view);
    if (PH_DEVELOPMENT && ph_world.drawing.lighting.stage && scene->draw_lights)
        ph_draw_guard_check("a draw_lights hook in scene ", scene->name);

    start_step(view->area);
    if (!view->covered && !scene->covers_screen)
        ph_draw_clear(view->background ? view->background : PH_BLACK);
    run_hook(scene->draw_behind, view->area, "the draw_behind hook of scene ", scene->name);
    draw_level(view, false);

    start_in_world(view);
    ph_lighting_choose(true);
    ph_actors_draw(view);
    ph_particles_draw(view, false);
    draw_level(view, true);

    start_in_world(view);
    ph_lighting_choose(false);
    ph_actors_draw_unlit();
    ph_particles_draw(view, true);
    if (PH_DEVELOPMENT && ph_world.kinds.any_draw_hook)
        ph_draw_guard_check("the draw hook of a kind", "");
    start_step(view->area);
    if (PH_DEVELOPMENT && ph_level_current()) ph_level_draw_markers(view->origin);
}

ph_view ph_render(ph_fix between) {
    const ph_scene *scene = ph_world.current_scene;
    if (PH_DEVELOPMENT &&
        (scene->draw_behind || scene->draw || ph_world.game->draw || ph_world.game->pause.draw ||
         scene->draw_lights || ph_world.kinds.any_draw_hook))
        ph_draw_guard_begin();
    ph_world.drawing.active = ph_languages.drawing = true;
    ph_world.drawing.between = between;
    ph_world.drawing.looks = ph_stream_from(ph_world.run.looks.key + (uint32_t)ph_scene_age());

    uint32_t shown = ph_views_shown();
    ph_actors_start_frame();
    ph_canvases_require_ended();
    ph_gfx_reset_view();
    if (shown & (shown - 1)) ph_draw_clear(PH_BLACK); /* for the gaps between views */
    PH_EACH_VIEW(player, shown) {
        ph_world.drawing.views[player] = ph_camera_look(player);
        draw_view(&ph_world.drawing.views[player]);
    }
    ph_world.chosen_camera = 0;
    run_hook(scene->draw, ph_screen_rect(), "the draw hook of scene ", scene->name);
    run_hook(ph_world.game->draw, ph_screen_rect(), "the draw hook of the game", "");
    if (ph_world.scene.pause.open)
        run_hook(ph_world.game->pause.draw, ph_screen_rect(), "the draw hook of the pause screen",
                 "");
    start_step(ph_screen_rect());
    ph_pause_draw();
    ph_cursor_draw();

    ph_scratch_release();
    ph_world.drawing.active = ph_languages.drawing = false;
    return ph_world.drawing.views[__builtin_ctz(shown)];
}

ph_platform_frame ph_rendered_frame(void) {
    ph_color color = 0;
    ph_fix amount = ph_fade_now(&color);
    return ph_gfx_frame(color, amount);
}
