/* The register map of the OPL3, which the voice allocator writes and the synthesizer reads. */
#ifndef PH_AUDIO_REGISTERS_H
#define PH_AUDIO_REGISTERS_H

enum {
    PH_OPL_TEST = 0x01,
    PH_OPL_SPLIT = 0x08,
    PH_OPL_RHYTHM = 0xbd,
    PH_OPL_JOINS = 0x104,
    PH_OPL_MODE = 0x105,
    /* One for each operator */
    PH_OPL_CHARACTER = 0x20,
    PH_OPL_LEVEL = 0x40,
    PH_OPL_ATTACK_DECAY = 0x60,
    PH_OPL_SUSTAIN_RELEASE = 0x80,
    PH_OPL_WAVEFORM = 0xe0,
    /* One for each channel */
    PH_OPL_FREQUENCY = 0xa0,
    PH_OPL_KEY_OCTAVE = 0xb0,
    PH_OPL_CONNECTION = 0xc0,
};

enum {
    PH_OPL_TEST_WAVEFORMS = 0x20, /**< An OPL2 has only sines without it. */
    PH_OPL_SPLIT_LOW = 0x40,
    PH_OPL_RHYTHM_DEEP_TREMOLO = 0x80,
    PH_OPL_RHYTHM_DEEP_VIBRATO = 0x40,
    PH_OPL_RHYTHM_ON = 0x20,
    PH_OPL_CHARACTER_TREMOLO = 0x80,
    PH_OPL_CHARACTER_VIBRATO = 0x40,
    PH_OPL_CHARACTER_HOLD = 0x20,
    PH_OPL_CHARACTER_SCALED = 0x10,
    PH_OPL_LEVEL_QUIETEST = 0x3f,
    PH_OPL_KEY_ON = 0x20,
    PH_OPL_CONNECTION_RIGHT = 0x20,
    PH_OPL_CONNECTION_LEFT = 0x10,
    PH_OPL_CONNECTION_ADDED = 0x01,
};

/** What to add to a register's address for `channel`, from 0 to 17. */
static inline int ph_opl_channel_offset(int channel) {
    return channel < 9 ? channel : 0x100 + channel - 9;
}

/** The same for a channel's modulator (0) or carrier (1). */
static inline int ph_opl_operator_offset(int channel, int carrier) {
    int within = channel % 9;
    return (channel < 9 ? 0 : 0x100) + within / 3 * 8 + within % 3 + 3 * carrier;
}

/** The bit of PH_OPL_JOINS that makes one voice of `channel` and the third after it, or 0. */
static inline int ph_opl_join_bit(int channel) {
    if (channel >= 0 && channel < 3) return 1 << channel;
    return channel >= 9 && channel < 12 ? 8 << (channel - 9) : 0;
}

/** Which operators of a four-operator voice are heard, a bit for each, given the connection
 *  registers of its halves. Each of the others modulates the next. */
static inline int ph_opl_joined_outputs(int first, int second) {
    static const unsigned char outputs[2][2] = {{0x8, 0xa}, {0x9, 0xd}};
    return outputs[first & PH_OPL_CONNECTION_ADDED][second & PH_OPL_CONNECTION_ADDED];
}

#endif
