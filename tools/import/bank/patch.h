/* The form in which Phosphor's own bank is written: a row for each pair of operators. */
#ifndef TOOLS_IMPORT_BANK_PATCH_H
#define TOOLS_IMPORT_BANK_PATCH_H

#include <stdint.h>

/** An operator's flags. The low byte is as the chip has it. */
enum {
    TREM = 0x80,
    VIB = 0x40,
    HOLD = 0x20, /**< It stays at its sustain level until the key is let go. */
    KSR = 0x10,  /**< High notes have faster envelopes. */
    /* High notes are quieter by 1.5, 3 or 6 dB an octave. */
    KSL1 = 0x8000,
    KSL3 = 0x4000,
    KSL6 = 0xc000,
    /* Waveforms other than the sine. These are the ones that an OPL2 has too. */
    HALF = 0x100,
    ABS = 0x200,
    PULSE = 0x300,
};

/** Added to the feedback: the modulator is heard beside the carrier, and does not modulate it. */
enum { ADD = 8 };

typedef struct patch_operator {
    uint8_t multiple;  /**< of the note's frequency; 0 for a half */
    uint8_t level;     /**< attenuation, in steps of 0.75 dB */
    uint16_t envelope; /**< four digits: attack rate, decay rate, sustain depth and release rate */
    uint16_t flags;
} patch_operator;

typedef struct patch {
    /** The program from 1, or a drum's key. A second row with the same number is a second layer. */
    int number;
    char name[20];
    patch_operator modulator, carrier;
    int feedback;
    int pitch;  /**< A melodic row's transposition, or the key at which a drum's sounds. */
    int detune; /**< 64ths of a semitone */
} patch;

/* Each ends with a row whose number is 0. */
extern const patch melodic_patches[];
extern const patch drum_patches[];

#endif
