/* What the playground links into a game besides the development engine. src/inside.js calls these,
 * and no downloaded page has them. */
#ifndef PLAYGROUND_H
#define PLAYGROUND_H

#include "base/memory.h"
#include "platform/web/web.h"

/** From now on, the game's code keeps asking the host whether it has run for too long. */
PH_EXPORT(watch) void playground_watch(void);

/** Has a game that has started play on when it loses the focus, which goes to the editor. */
PH_EXPORT(playOnWhenAway) void playground_play_on_when_away(void);

/** The run, in a form that a later version of the game can read. */
PH_EXPORT(handOver) const ph_bytes *playground_hand_over(void);

typedef enum playground_kept { KEPT_NOTHING, KEPT_ALL_BUT_THE_SCENE, KEPT_ALL } playground_kept;

/** Replaces a run that has just started with the one in `bytes`. After KEPT_NOTHING the game cannot
 *  go on. */
PH_EXPORT(takeOver) playground_kept playground_take_over(uint8_t *bytes, bool restart_scripts);

#endif
