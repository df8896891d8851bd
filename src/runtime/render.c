#include "runtime/render.h"

#include "gfx/gfx.h"
#include "gfx/language.h"
#include "ui/pause.h"
#include "world/actor_draw.h"
#include "world/camera.h"
#include "world/draw_guard.h"
#include "world/fade.h"
#include "world/level.h"
#include "world/level_markers.h"
#include "world/particles.h"
#include "world/world.h"

/* Each hook starts with the screen's own origin and no clipping, whatever the last one left. */
static void run_hook(void (*hook)(void), const char *what, const char *owner) {
    ph_gfx_reset_view();
    if (!hook) return;
    hook();
    ph_gfx_reset_view();
    if (PH_DEVELOPMENT) ph_draw_guard_check(what, owner);
}

ph_view ph_render(ph_fix between) {
    const ph_scene *scene = ph_world.current_scene;
    bool kinds_draw = ph_world.kinds.any_draw_hook;
    if (PH_DEVELOPMENT && (scene->draw_behind || scene->draw || ph_world.game->draw ||
                           ph_world.game->pause.draw || kinds_draw))
        ph_draw_guard_begin();
    ph_world.drawing.active = ph_languages.drawing = true;
    ph_world.drawing.between = between;
    ph_world.drawing.looks = ph_stream_from(ph_world.run.looks.key + (uint32_t)ph_scene_age());

    ph_view view = {.between = ph_world.run.moved ? between : PH_ONE};
    ph_camera_look(&view);
    ph_level_look(&view);
    if (scene->background) view.background = scene->background;

    ph_gfx_reset_view();
    if (!view.covered && !scene->covers_screen)
        ph_draw_clear(view.background ? view.background : PH_BLACK);
    run_hook(scene->draw_behind, "the draw_behind hook of scene ", scene->name);
    if (ph_level_current()) ph_level_draw(view.origin, false);
    ph_draw_set_origin(view.origin);
    ph_actors_draw(&view);
    if (PH_DEVELOPMENT && kinds_draw) ph_draw_guard_check("the draw hook of a kind", "");
    ph_particles_draw(&view);
    ph_gfx_reset_view();
    if (ph_level_current()) ph_level_draw(view.origin, true);
    if (PH_DEVELOPMENT && ph_level_current()) ph_level_draw_markers(view.origin);
    run_hook(scene->draw, "the draw hook of scene ", scene->name);
    run_hook(ph_world.game->draw, "the draw hook of the game", "");
    if (ph_world.scene.pause.open)
        run_hook(ph_world.game->pause.draw, "the draw hook of the pause screen", "");
    ph_pause_draw();

    ph_world.drawing.active = ph_languages.drawing = false;
    return view;
}

ph_platform_frame ph_rendered_frame(void) {
    ph_color color = 0;
    ph_fix amount = ph_fade_now(&color);
    return ph_gfx_frame(color, amount);
}
