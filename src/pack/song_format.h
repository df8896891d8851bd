/* FM music: PH_CHUNK_SONG, one for each song, and PH_CHUNK_BANK, the instruments that they share.
 */
#ifndef PH_PACK_SONG_FORMAT_H
#define PH_PACK_SONG_FORMAT_H

#include <stdint.h>

/* A song is this header and then events. Tracks, tempo, pedals, registered parameters and system
 * messages are all worked out by the importer, so that playing needs only these few events. */
typedef struct ph_song_header {
    uint32_t milliseconds;      /**< played once, to the end */
    uint32_t loop_milliseconds; /**< from the loop's start to its end; 0 if it cannot loop */
    uint32_t loop_offset;       /**< of the loop's first event, from the start of the chunk */
} ph_song_header;

/** An event is a byte with one of these in its high half and a channel in its low half, and then
 *  the bytes listed. Each is below 128 unless it says otherwise. */
typedef enum ph_song_event {
    PH_SONG_NOTE_OFF, /**< key */
    PH_SONG_NOTE_ON,  /**< key, velocity */
    PH_SONG_DRUM,     /**< key, velocity. It has no note-off. */
    PH_SONG_PROGRAM,  /**< instrument */
    PH_SONG_VOLUME,   /**< attenuation in steps of 0.75 dB */
    PH_SONG_PAN,      /**< position, with 64 in the middle */
    PH_SONG_BEND,     /**< 64ths of a semitone: a signed 16-bit number */
    PH_SONG_VIBRATO,  /**< 0 or 1 */
    PH_SONG_SILENCE,  /**< Cuts the channel's notes short. */
    PH_SONG_WAIT,     /**< Milliseconds: 256 times the low half, plus one byte of any value. */
    PH_SONG_LOOP_END, /**< Goes back to the loop's start, if the song is looping. */
    PH_SONG_END,      /**< The last byte. */
} ph_song_event;

/** The bytes in an event of this kind, with the first. */
static inline uint32_t ph_song_event_size(int kind) {
    if (kind == PH_SONG_NOTE_ON || kind == PH_SONG_DRUM || kind == PH_SONG_BEND) return 3;
    return kind == PH_SONG_SILENCE || kind >= PH_SONG_LOOP_END ? 1 : 2;
}

enum {
    PH_SONG_CHANNELS = 16,
    PH_SONG_KEYS = 128,
    PH_SONG_LONGEST_WAIT = 4095,
    PH_SONG_SEMITONE = 64,
};

/* A pack with songs has one bank. */

#define PH_BANK_NAME "BANK"

/** An operator's five registers, as the chip takes them. */
typedef struct ph_bank_operator {
    uint8_t character;       /**< 0x20: tremolo, vibrato, hold, rate scaling and multiple */
    uint8_t level;           /**< 0x40: level scaling and attenuation */
    uint8_t attack_decay;    /**< 0x60 */
    uint8_t sustain_release; /**< 0x80 */
    uint8_t waveform;        /**< 0xe0 */
} ph_bank_operator;

typedef struct ph_bank_pair {
    ph_bank_operator operators[2]; /**< the modulator, then the carrier */
    uint8_t connection;            /**< 0xc0: feedback, and 1 if both operators are heard */
    int8_t transpose;              /**< semitones */
    int8_t detune;                 /**< 64ths of a semitone */
} ph_bank_pair;

typedef enum ph_bank_layout {
    PH_BANK_SILENT,
    PH_BANK_SINGLE,  /**< The first pair alone. */
    PH_BANK_LAYERED, /**< Each pair on a voice of its own. The second is dropped if none is free. */
    PH_BANK_JOINED,  /**< Both as one four-operator voice. */
} ph_bank_layout;

typedef struct ph_bank_instrument {
    ph_bank_pair pairs[2];
    uint8_t layout;
    uint8_t fixed_key;      /**< The key that sounds, whichever is played; 0 for that one. */
    int8_t velocity_offset; /**< added to each note's velocity */
} ph_bank_instrument;

typedef struct ph_bank {
    ph_bank_instrument melodic[PH_SONG_KEYS]; /**< by General MIDI program, from 0 */
    ph_bank_instrument drums[PH_SONG_KEYS];   /**< by key */
    uint32_t depths; /**< 0xbd: the two bits for deep tremolo and deep vibrato */
} ph_bank;

#endif
