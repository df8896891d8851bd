/* A scene is one screen of the game: the title, the play, the shop. Going to a scene removes every
 * actor and particle, and zeroes the scene's state. The game's own state carries over.
 *
 *     PH_FIELDS(play, (int32_t, wave));
 *     PH_SCENE(play, .start = spawn_ship, .script = send_waves, .draw = draw_score);
 *
 * That defines `play_scene`. A game with more than one scene says which comes first:
 *
 *     PH_FIELDS(game, (int32_t, score));
 *     PH_GAME(.first = &title_scene);
 */
#ifndef PHOSPHOR_SCENE_H
#define PHOSPHOR_SCENE_H

#include "input.h"
#include "kind.h"
#include "pause.h"

typedef struct ph_scene {
    const char *name;
    const ph_type *own_fields;
    ph_level_id level;   /**< Opened before `start`. */
    ph_color background; /**< 0 for black, or for the level's */
    ph_color ambient;    /**< The light where no lamp shines; 0 for no lighting. See light.h. */
    bool stacked_views;  /**< Two players' views lie one above the other, not side by side. */
    bool covers_screen;  /**< `draw_behind` paints every pixel, so there is no need to clear. */
    bool sort_by_y;      /**< Within a layer, lower actors and scenery are drawn in front. */
    bool pausable;       /**< PH_PAUSE opens the stock pause screen, which stops every hook. */
    bool restartable;    /**< That screen offers to start the scene afresh. */
    bool joinable;       /**< Other players may join, with Start on a gamepad or their fire key. */

    void (*start)(void);
    void (*script)(ph_script *self); /**< On each tick, before `tick`. */
    void (*tick)(void);              /**< On each tick, before the actors. */

    /* Both draw in the screen's coordinates, and must not change the game. */
    void (*draw_behind)(void); /**< Once for each view of a split screen, clipped to it. */
    void (*draw)(void);        /**< Over the actors, and unlit. */

    void (*draw_lights)(void); /**< Adds lights with ph_light_draw, if the scene is lit. */
} ph_scene;

typedef struct ph_game {
    const char *name;
    const ph_type *own_fields;
    const ph_scene *first; /**< Needed if there are several. */
    int players;           /**< How many may play at once, up to PH_MAX_PLAYERS; 0 for 1. */

    /** Your own actions from PH_OWN_ACTIONS up, and stock ones whose buttons you replace. */
    ph_action_def actions[PH_MAX_ACTIONS];
    ph_menu_style menu_style;
    ph_pause_style pause;

    void (*start)(void); /**< Once, before the first scene. */
    void (*tick)(void);  /**< On each tick, before the scene's. */
    void (*draw)(void);  /**< Over every scene. */

    /** For --level: goes to the scene for `name`, or gives false if there is no such level. Without
     *  this hook, the play scene opens the level of that name whenever it starts; see levels.md. */
    bool (*start_at)(const char *name);
} ph_game;

/** Defines `name_scene` from the fields of ph_scene, and makes it known to the engine. */
#define PH_SCENE(scene_name, ...)                                                                  \
    PH_DEFINE_(ph_scene, scene_name##_scene, scene_name, ph_register_scene_, __VA_ARGS__)

/** Describes the game, from the fields of ph_game. A game has at most one. */
#define PH_GAME(...) PH_DEFINE_(ph_game, ph_the_game, game, PH_REGISTER_GAME_, __VA_ARGS__)

/** The current scene's state, as the struct `name` that the scene declares. */
#define PH_SCENE_STATE(name) ((struct name *)ph_scene_state_(PH_TYPE(name)))

/** The game's state, as the struct `game`. */
#define PH_GAME_STATE() ((struct game *)ph_game_state_(PH_TYPE(game)))

/** Goes to `scene` at the end of this tick. It may be the current one, to start it afresh. */
void ph_scene_go(const ph_scene *scene);

/** Fades to black, goes to `scene` and fades back in, each fade taking `length`. While it fades
 *  out, the current scene goes on and further calls of this do nothing. */
void ph_scene_fade(const ph_scene *scene, ph_duration length);

/** Whether a change of scene has been asked for and has not happened yet. */
bool ph_scene_leaving(void);

/** The current scene. */
const ph_scene *ph_scene_current(void);

/** The ticks since the current scene started. */
int32_t ph_scene_age(void);

/** Stops or resumes the actors, particles, level and camera. The scene's hooks and fades go on. */
void ph_freeze(bool frozen);

/** Whether ph_freeze has stopped them. */
bool ph_frozen(void);

/** While drawing: how far the frame is from the last tick but one to the last, up to PH_ONE. */
ph_fix ph_between_ticks(void);

/** Ends the game after this tick. */
void ph_quit(void);

void ph_register_scene_(ph_registration *registration);
void ph_register_game_(ph_registration *registration);
void ph_register_online_(void);

/* The compiler knows the count of players, so the page of a game for one has no network code. */
#ifdef __wasm__
#define PH_REGISTER_GAME_(registration)                                                            \
    (ph_register_game_(registration), ph_the_game.players > 1 ? ph_register_online_() : (void)0)
#else
#define PH_REGISTER_GAME_ ph_register_game_
#endif
void *ph_scene_state_(const ph_type *type) __attribute__((returns_nonnull));
void *ph_game_state_(const ph_type *type) __attribute__((returns_nonnull));

#endif
