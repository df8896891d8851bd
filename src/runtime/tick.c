/* A tick takes its input, and runs the game's and the scene's hooks. Unless the world is paused or
 * frozen, the actors then run theirs, move and touch. Next come the hooks of actors that were
 * killed or spawned, then particles and the camera, and last any change of scene. */
#include "runtime/tick.h"

#include "runtime/render.h"
#include "ui/pause.h"
#include "world/acting.h"
#include "world/actions.h"
#include "world/body.h"
#include "world/camera.h"
#include "world/canvases.h"
#include "world/contacts.h"
#include "world/fade.h"
#include "world/level.h"
#include "world/mashing.h"
#include "world/particles.h"
#include "world/projectiles.h"
#include "world/scenes.h"
#include "world/slots.h"
#include "world/snapshot.h"
#include "world/sound.h"
#include "world/tweens.h"

enum { MOST_SCENE_CHANGES_A_TICK = 100 };

/* Ending the contacts of a dead actor runs `leave` hooks, which may kill and spawn in their turn.
 */
void ph_settle(void) {
    while (ph_actors_run_due_hooks()) ph_contacts_end();
    if (ph_actors_sweep()) ph_loops_sweep();
}

static void enter_next_scene(ph_level_id level) {
    ph_scenes_change();
    ph_world_clear_scene();
    ph_sound_stop_owned();
    ph_world.loads++;
    ph_world.run.moved = false;
    ph_world.scene.cameras[0].cut = true;
    ph_world.chosen_camera = 0;
    ph_scenes_enter(level);
    ph_settle();
}

/* Saves, loads and changes scene as is due, opening `level` if that is not 0. Then brings the
 * loaded level, the solids, the camera and the mixer up to date. A tick ends with this, and so does
 * a fresh start. */
static void change_scene_and_update(ph_level_id level) {
    ph_slots_update();
    for (int changes = 0; ph_scenes_change_due(); changes++, level = 0) {
        if (changes == MOST_SCENE_CHANGES_A_TICK)
            ph_fail("scene %s goes to another as it starts, without end; go from its tick instead",
                    ph_world.current_scene->name);
        enter_next_scene(level);
        ph_slots_update();
    }
    if (ph_world.level.id != ph_level_current()) ph_level_follow_state();
    ph_solids_place_new();
    ph_world.navigation.moment++;
    ph_camera_finish_tick();
    ph_sound_send_changes();
    ph_scratch_release();
}

void ph_tick(const ph_inputs *inputs) {
    ph_settle(); /* A test may have spawned or killed since the last tick. */
    ph_input_advance(inputs);
    ph_mashing_tick();
    ph_world.navigation.moment++;
    ph_fade_tick();
    ph_scenes_count_down();
    bool paused = ph_pause_tick();
    if (paused) {
        ph_input_defer_joins();
    } else {
        ph_scene_tweens_tick();
        ph_scenes_tick();
    }

    bool moving = !paused && !ph_frozen();
    ph_world.run.moved = moving;
    if (moving) {
        ph_actor_tweens_tick();
        ph_actors_act();
        ph_bodies_move();
        ph_projectiles_stop();
        ph_contacts_update();
        ph_projectiles_end();
    }
    ph_settle();
    if (moving) {
        ph_particles_tick();
        ph_level_tick();
        ph_camera_tick();
    }
    ph_canvases_require_ended();
    if (ph_canvases_await_screen()) {
        ph_render(PH_ONE);
        ph_canvases_take_screen();
    }
    change_scene_and_update(0);
}

bool ph_begin(uint32_t seed, const char *level) {
    ph_world_clear();
    ph_random_seed(seed);
    if (!ph_scenes_begin(level)) {
        ph_log(PH_LOG_ERROR, "--level %s: the game has no such level; check the name", level);
        return false;
    }
    change_scene_and_update(0);
    return true;
}

void ph_restart_scene(ph_level_id level) {
    ph_scene_change *change = &ph_world.run.scenes;
    bool leaving = change->next != 0;
    if (!leaving) change->next = change->current;
    change->wait = 0;
    change_scene_and_update(leaving ? 0 : level);
}
