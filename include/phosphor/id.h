/* Assets, and the names inside them, are known by ids from the generated "assets.h":
 * SPRITE_SHIP for assets/ship.png, ANIM_WALK for any range called "walk". Folders tell files of one
 * name apart: SPRITE_HERO_IDLE and SPRITE_BAT_IDLE.
 *
 * An id stays the same when other assets come and go. Zero means none.
 */
#ifndef PHOSPHOR_ID_H
#define PHOSPHOR_ID_H

#include <stdint.h>

typedef uint32_t ph_id;

typedef ph_id ph_sprite_id; /**< SPRITE_... */
typedef ph_id ph_anim_id;   /**< ANIM_...: a named range of frames, in whichever sprite has it */
typedef ph_id ph_event_id;  /**< EVENT_...: a mark on a frame of an animation */
typedef ph_id ph_shape_id;  /**< SHAPE_...: the name of a hit shape */
typedef ph_id ph_font_id;   /**< FONT_... */
typedef ph_id ph_level_id;  /**< LEVEL_... */
typedef ph_id ph_sound_id;  /**< SOUND_... */
typedef ph_id ph_music_id;  /**< MUSIC_... */
typedef ph_id ph_data_id;   /**< DATA_... */
typedef ph_id ph_kind_id;   /**< The id of a kind's name; see data.h. */
typedef ph_id ph_string_id; /**< Text of any length from a data file; see data.h. */

/** The id with this spelling, such as "SPRITE_SHIP". Letter case does not matter, and each run of
 *  other characters than letters and digits counts as one underscore. */
ph_id ph_id_of(const char *spelling);

#endif
