/* The stock pause screen. It is part of the simulation, since it can restart or leave a scene. */
#ifndef PH_UI_PAUSE_H
#define PH_UI_PAUSE_H

/** Adds it to the state and to the stage. Call it after ph_stage_start. */
void ph_pause_start(void);

#endif
