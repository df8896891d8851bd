/* The voice allocator: notes on 16 channels become writes to the registers of an OPL2 or OPL3. */
#ifndef PH_AUDIO_VOICE_H
#define PH_AUDIO_VOICE_H

#include "pack/song_format.h"

#include <stdbool.h>

/** Where register writes go: a sound card, or the synthesizer. */
typedef struct ph_opl_port {
    /** `address` runs from 0 to 0x1ff; with `opl2`, to 0xff. */
    void (*write)(void *context, int address, uint8_t value);
    void *context;
    bool opl2; /**< An old card: 9 voices, 4 waveforms and no stereo. */
} ph_opl_port;

typedef struct ph_voices {
    ph_opl_port port;
    const ph_bank *bank;
} ph_voices;

#endif
