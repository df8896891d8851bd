/* The player's options. They are stored beside the saves, and are no part of the game's state. */
#ifndef PH_UI_CHOICES_H
#define PH_UI_CHOICES_H

#include <phosphor/fields.h>

enum { PH_VOLUME_LEVELS = 10 };

PH_FIELDS(ph_choices, (int32_t, music), (int32_t, effects), (bool, fullscreen), (bool, meters),
          (bool, less_flashing), (bool, less_shake), (bool, no_rumble));

extern ph_choices ph_chosen;

/** Reads the options and bindings, and puts them into effect. `fullscreen` says that the platform
 *  was opened that way, which then stands whatever was stored. */
void ph_choices_load(bool fullscreen);

/** Chooses the language with this code for the run, or with NULL the one that the player stored.
 *  False, with an error logged, if the game has no such language. */
bool ph_choices_load_language(const char *code);

/** Chooses a language by its number, and stores its code. */
void ph_choices_keep_language(int32_t language);

/** Puts ph_chosen into effect, and stores it with the bindings. */
void ph_choices_keep(void);

#endif
