#include "world/scenes.h"

#include "world/level.h"

#include <phosphor/fade.h>
#include <phosphor/level.h>

static ph_scene_change *const change = &ph_world.run.scenes;

const ph_scene *ph_scene_current(void) {
    return ph_world.current_scene;
}

const ph_scene *ph_scene_named(ph_id name) {
    for (int i = 0; i < ph_world.scenes.count; i++)
        if (ph_id_of(ph_world.scenes.items[i]->name) == name) return ph_world.scenes.items[i];
    return NULL;
}

bool ph_scenes_start(void) {
    for (const ph_registration *each = ph_registry.scenes; each; each = each->next) {
        const ph_scene *scene = each->definition, *twin = ph_scene_named(ph_id_of(scene->name));
        if (twin) {
            ph_log(PH_LOG_ERROR, "scenes %s and %s have names that are too alike; rename one",
                   twin->name, scene->name);
            return false;
        }
        *PH_ARRAY_PUSH(&ph_world.scenes, "its scenes") = scene;
        if (scene->own_fields->size > ph_world.largest_scene_fields)
            ph_world.largest_scene_fields = scene->own_fields->size;
    }
    if (!ph_world.game->first && ph_world.scenes.count != 1) {
        ph_log(PH_LOG_ERROR, "%s",
               ph_world.scenes.count
                   ? "the game has several scenes; add PH_GAME(.first = &..._scene);"
                   : "the game has no scene; add PH_SCENE(play, .start = ...);");
        return false;
    }
    const ph_type *game_type = ph_game_fields_type();
    ph_world.game_fields = ph_reserve(game_type ? game_type->size : 0, "its state");
    ph_world.scene_fields = ph_reserve(ph_world.largest_scene_fields, "its scenes");
    return true;
}

static const ph_scene *first_scene(void) {
    return ph_world.game->first ? ph_world.game->first : ph_world.scenes.items[0];
}

static bool is_called(const ph_scene *scene, const char *one, const char *other) {
    ph_id id = ph_id_of(scene->name);
    return id == ph_id_of(one) || id == ph_id_of(other);
}

/* Higher for a scene that is more surely the one in which the level of --level is played. */
static int play_rank(const ph_scene *scene) {
    if (is_called(scene, "title", "menu")) return 0;
    bool is_play = scene->pausable || is_called(scene, "play", "game");
    if (is_play && scene == first_scene()) return 5;
    if (scene->level == change->start_level) return 4;
    return is_play ? 3 : scene->level ? 2 : 1;
}

/* The scene that --level starts in. */
static const ph_scene *start_scene(void) {
    const ph_scene *best = first_scene();
    for (int i = 0; i < ph_world.scenes.count; i++)
        if (play_rank(ph_world.scenes.items[i]) > play_rank(best)) best = ph_world.scenes.items[i];
    return best;
}

void ph_scenes_enter(ph_level_id level) {
    const ph_scene *scene = ph_world.current_scene;
    bool is_start = change->start_level && scene == start_scene();
    if (!level) level = is_start ? change->start_level : scene->level;
    ph_world.ignores_level_open = false;
    if (level) ph_level_open(level);
    ph_world.ignores_level_open = is_start;
    if (scene->start) scene->start();
    ph_world.ignores_level_open = false;
    if (!ph_level_current()) ph_level_follow_state();
}

bool ph_scenes_begin(const char *level) {
    const ph_game *game = ph_world.game;
    ph_scene_go(first_scene());
    if (game->start) game->start();
    if (!level) return true;
    if (game->start_at) return game->start_at(level);
    char spelling[256];
    change->start_level = ph_id_of(ph_format(spelling, sizeof spelling, "LEVEL_%s", level));
    if (start_scene() != first_scene()) ph_scene_go(start_scene());
    return ph_world_has_level(change->start_level);
}

void ph_scene_go(const ph_scene *scene) {
    ph_require_ticking("ph_scene_go");
    if (!scene || !scene->name || ph_scene_named(ph_id_of(scene->name)) != scene)
        ph_fail("a scene is NULL or was not made by PH_SCENE; pass one like &play_scene");
    change->next = ph_id_of(scene->name);
    change->wait = 0;
}

void ph_scene_fade(const ph_scene *scene, ph_duration length) {
    if (change->fade) return;
    ph_scene_go(scene);
    change->wait = change->fade = ph_duration_ticks(length);
    if (change->fade) ph_fade_to(PH_BLACK, PH_ONE, length);
}

bool ph_scene_leaving(void) {
    return change->next != 0;
}

bool ph_scenes_change_due(void) {
    return change->next && !change->wait;
}

void ph_scenes_change(void) {
    if (change->fade) ph_fade_clear(ph_ticks(change->fade));
    *change = (ph_scene_change){.current = change->next, .start_level = change->start_level};
    ph_world.current_scene = ph_scene_named(change->current);
}

void ph_scenes_count_down(void) {
    change->wait -= change->wait > 0;
}

void ph_scenes_tick(void) {
    const ph_scene *scene = ph_world.current_scene;
    ph_world.scene.age += ph_world.scene.age < INT32_MAX;
    if (ph_world.game->tick) ph_world.game->tick();
    if (scene->script) scene->script(&ph_world.scene.script);
    if (scene->tick) scene->tick();
}

int32_t ph_scene_age(void) {
    return ph_world.scene.age;
}

void ph_freeze(bool frozen) {
    ph_require_ticking("ph_freeze");
    ph_world.scene.frozen = frozen;
}

bool ph_frozen(void) {
    return ph_world.scene.frozen;
}

void *ph_scene_state_(const ph_type *type) {
    if (!ph_type_fits(ph_scene_fields_type(), type))
        ph_fail("PH_SCENE_STATE(%s) was used outside the scene of that name; check "
                "ph_scene_current first, or keep the value in the game's state",
                type->name);
    return ph_world.scene_fields;
}

void *ph_game_state_(const ph_type *type) {
    if (!ph_type_fits(ph_game_fields_type(), type))
        ph_fail("PH_GAME_STATE needs a PH_GAME in a file that has PH_FIELDS(game, ...); add one");
    return ph_world.game_fields;
}
