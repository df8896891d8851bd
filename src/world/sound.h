/* The state says which loops and music should be heard. Beside it, and outside it, is what the
 * mixer has been told. After each tick the difference is sent, so a restore needs nothing more. */
#ifndef PH_WORLD_SOUND_H
#define PH_WORLD_SOUND_H

#include <stdbool.h>

/** Ends the loops of actors that have gone. */
void ph_loops_sweep(void);

/** Brings the mixer into line with the state. */
void ph_sound_send_changes(void);

/** Stops the sounds that belong to actors, as a scene ends. */
void ph_sound_stop_owned(void);

/** Whether the engine can work with music that has been read from a file. */
bool ph_music_valid(void);

/** The same for loops, which it puts in order. */
bool ph_loops_validate(void);

#endif
