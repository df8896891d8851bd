/* The voice allocator: notes on 16 channels become writes to the registers of an OPL2 or OPL3. */
#ifndef PH_AUDIO_VOICE_H
#define PH_AUDIO_VOICE_H

#include "pack/song_format.h"

#include <stdbool.h>

/** Where register writes go: a sound card, or the synthesizer. */
typedef struct ph_opl_port {
    /** `address` runs from 0 to 0x1ff; with `opl2`, to 0xff. A card looks at its keys every 20
     *  microseconds, so a write that lets go of one (0xb0 to 0xb8) should take that long. */
    void (*write)(void *context, int address, uint8_t value);
    void *context;
    bool opl2; /**< An old card: 9 voices, 4 waveforms and no stereo. */
} ph_opl_port;

enum { PH_FM_VOICES = 18, PH_FM_FULL_AMPLITUDE = 65536 };

/** What a song has set on one of its channels. */
typedef struct ph_fm_channel {
    int16_t bend;
    uint8_t program, attenuation, pan;
    bool vibrato;
} ph_fm_channel;

/** One of the chip's channels. A four-operator note takes two. */
typedef struct ph_fm_voice {
    const ph_bank_pair *pair; /**< what its registers hold, or NULL */
    uint32_t since;           /**< when it was keyed on or off, in milliseconds */
    int16_t pitch;            /**< before the bend, in 64ths of a semitone */
    uint8_t channel, key, attenuation;
    uint8_t heard; /**< a bit for each operator that is an output */
    bool held, drum;
    bool extra; /**< It is a second layer, which the note can do without. */
} ph_fm_voice;

typedef struct ph_voices {
    ph_opl_port port;
    const ph_bank *bank;
    ph_fm_channel channels[PH_SONG_CHANNELS];
    ph_fm_voice voices[PH_FM_VOICES];
    int count;
    uint32_t now; /**< milliseconds */
    uint8_t attenuation;
    uint8_t written[512]; /**< A card takes up to 26 microseconds a write, so none is repeated. */
} ph_voices;

/** The attenuation, in steps of 0.75 dB up to 127, for an amplitude up to PH_FM_FULL_AMPLITUDE. */
uint8_t ph_fm_attenuation(int32_t amplitude);

/** Writes every register that matters, whatever state the chip was in. */
void ph_voices_open(ph_voices *all, const ph_bank *bank, ph_opl_port port);

/** Cuts every note short, and gives each channel its first settings. */
void ph_voices_reset(ph_voices *all);

/** Lets `milliseconds` pass. */
void ph_voices_advance(ph_voices *all, uint32_t milliseconds);

void ph_voices_note_on(ph_voices *all, int channel, int key, int velocity, bool drum);
void ph_voices_note_off(ph_voices *all, int channel, int key);

/** Lets go of every note but the drums, which let go by themselves. */
void ph_voices_release_all(ph_voices *all);

/** Cuts a channel's notes short. */
void ph_voices_silence(ph_voices *all, int channel);

/** Applies a change in `all->channels[channel]` to the notes that are sounding. */
void ph_voices_update(ph_voices *all, int channel);

/** Sets the attenuation of everything, in steps of 0.75 dB. */
void ph_voices_attenuate(ph_voices *all, uint8_t attenuation);

#endif
