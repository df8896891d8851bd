/* Catches a draw hook that changes the state, in a development build. Such a game would play
 * differently on every display, since frames do not follow ticks. The engine's own calls refuse to
 * change anything while drawing, so this watches only what a game reaches through pointers. */
#ifndef PH_WORLD_DRAW_GUARD_H
#define PH_WORLD_DRAW_GUARD_H

/** Copies the game's fields, the scene's, and the actors. */
void ph_draw_guard_begin(void);

/** Stops the game if they have changed since. The message blames `hook` and `owner`, such as "the
 *  draw hook of scene " and "play". */
void ph_draw_guard_check(const char *hook, const char *owner);

#endif
