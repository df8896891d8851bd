/* Records a mixer of its own to a WAV file: 44.1 kHz, 16 bits, stereo. */
#ifndef PH_AUDIO_WAV_H
#define PH_AUDIO_WAV_H

#include "audio/mixer.h"

enum { PH_WAV_RATE = 44100 };

typedef struct ph_wav {
    ph_file *file;
    const char *path;
    uint32_t frames;
    ph_mixer mixer; /**< Open it for ph_wav_format. */
} ph_wav;

static const ph_mix_format ph_wav_format = {PH_WAV_RATE, 2};

/** Starts the file. `path` must outlive it. False, with an error logged, on failure. */
bool ph_wav_create(ph_wav *wav, const char *path);

/** Adds the mixer's next frames. */
void ph_wav_record(ph_wav *wav, uint32_t frames);

/** Finishes the file. False, with an error logged, if it was not stored. */
bool ph_wav_finish(ph_wav *wav);

#endif
