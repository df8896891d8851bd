/* The pixels of the game's canvases. */
#ifndef PH_WORLD_CANVASES_H
#define PH_WORLD_CANVASES_H

#include <stdbool.h>

/** Frees the canvases, so that each starts afresh; the lasting ones only if `all`. Any that a
 *  failure left begun is ended. */
void ph_canvases_forget(bool all);

/** Keeps, or else undoes, what predicted ticks have done to canvases. */
void ph_canvases_end_prediction(bool undo);

/** Stops the game if a hook has left a canvas begun. */
void ph_canvases_require_ended(void);

/** Whether this tick has asked for a picture of the screen. */
bool ph_canvases_await_screen(void);

/** Gives it to those that asked, once it has been drawn. */
void ph_canvases_take_screen(void);

#endif
