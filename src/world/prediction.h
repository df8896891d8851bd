/* Predicted ticks are those that may be taken back, as in online play. Unlike a rewind, going back
 * from them disturbs nothing that the player has: sounds play on, canvases keep what confirmed
 * ticks and frames drew, and levels are not read again. */
#ifndef PH_WORLD_PREDICTION_H
#define PH_WORLD_PREDICTION_H

/** Keeps the state as it is now. The ticks from here on are predictions. */
void ph_prediction_begin(void);

/** Goes back to that state. The caller then sets `repeating` for the ticks that it plays again. */
void ph_prediction_undo(void);

/** Call this when all those have been played. It stops the sounds that turned out to be wrong. */
void ph_prediction_caught_up(void);

/** Keeps the state as it is, with nothing to go back to. */
void ph_prediction_end(void);

#endif
