/* Sound as the runtime and the world see it: start it, send it commands, stop it.
 * All of these belong to the game's thread. What a platform calls is in device.h. */
#ifndef PH_AUDIO_AUDIO_H
#define PH_AUDIO_AUDIO_H

#include "audio/command.h"
#include "pack/pack.h"

#include <phosphor/sound.h>

typedef struct ph_audio_setup {
    const ph_pack *pack;  /**< It stays open until ph_audio_stop or ph_audio_reload. */
    bool device;          /**< Play aloud. If there is no device, warn once and stay silent. */
    const char *wav_path; /**< A file for ph_audio_tick to write, or NULL. */
} ph_audio_setup;

/** Loads the sounds, unless nothing will hear them. False, with an error logged, if the pack is
 *  damaged or the file cannot be made. */
bool ph_audio_start(const ph_audio_setup *setup);

/** Takes the sounds from another pack, or with NULL lets go of the old one so that it can be
 *  closed. The world then starts its loops and music again. False if the pack is damaged. */
bool ph_audio_reload(const ph_pack *pack);

/** Call after each tick. Unless muted, adds a tick's worth of samples to the WAV file, if any. */
void ph_audio_tick(void);

/** While muted, for rewinding and searching, nothing is sent and what is playing carries on. The
 *  first tick afterwards brings loops and music into line with the state. */
void ph_audio_mute(bool muted);

/** Ends all sound, finishes the WAV file and frees all memory, so call it before ph_release_all.
 *  False, with an error logged, if it was not stored. */
bool ph_audio_stop(void);

/** What ph_volume_set last gave the bus; PH_ONE at first. The simulation must not depend on it. */
ph_fix ph_audio_volume(ph_bus bus);

/** Writes one sound or piece of music, played once, to a WAV file. It needs no ph_audio_start.
 *  False, with an error logged, on failure. */
bool ph_audio_preview(const ph_pack *pack, ph_id id, const char *wav_path);

/* For the world */

/** Whether commands go anywhere: sound has started, is not muted, and has a device or a file. */
bool ph_audio_listening(void);

/** A number that changes whenever the mixer forgets what it was told. */
uint32_t ph_audio_generation(void);

/** False if nothing is listening or the queue is full, and the command was dropped. */
bool ph_audio_send(const ph_audio_command *command);

/** How long a sound lasts at its own pitch, in milliseconds, rounded up; 0 if it is not loaded. */
uint32_t ph_audio_length(ph_sound_id id);

#endif
