/* Makes recordings as files, packs them through the real importer, and listens to the result. */
#ifndef TESTS_SOUND_STUDIO_H
#define TESTS_SOUND_STUDIO_H

#include "audio/audio.h"
#include "import/sound/sound.h"
#include "support/check.h"

#include <math.h>
#include <sndfile.h>

enum { RATE = 44100 };

/** A sine wave to record. Zeros give a second of 441 Hz at 10,000, as mono 16-bit WAV at RATE. */
typedef struct tone {
    double hertz, level, phase;
    double right_hertz; /**< Makes it stereo. */
    int frames, rate, format;
    uint32_t loop_start, loop_end; /**< For a WAV's smpl chunk. */
    const char *tags[3];           /**< For Ogg Vorbis. */
} tone;

/** The path of `name` in a folder that is removed at exit. */
const char *scratch(const char *name);

/** Writes a file in that folder, and gives its path. */
const char *write_bytes(const char *name, const void *bytes, size_t size);
const char *write_text(const char *name, const char *text);
const char *record(const char *name, tone wanted);

/** Imports a file into the next pack. */
ph_id shelve(const char *spelling, const char *path, sound_target target);

/** Records a tone, and shelves it as a sound or, if the spelling says so, as Ogg music. */
ph_id shelve_tone(const char *spelling, tone wanted);

/** Shelves a MIDI song that holds the A above middle C on an organ for a second. */
ph_id shelve_song(const char *spelling);

/** Shelves a chunk as it is. */
void shelve_chunk(const char *spelling, uint32_t part, ph_chunk_type type, GBytes *bytes);

/** Stops sound, and makes what has been shelved the pack in the executable. */
const ph_pack *studio_pack(void);

/** studio_pack, and then starts sound on a device like this. */
void studio_start(int rate, int channels);

/** A command that plays `id` as it is. */
ph_audio_command playing(ph_id id);
void order(ph_audio_command command);

/** One channel of some output. It lasts until the test program ends. */
typedef struct track {
    const int16_t *samples;
    int frames, stride, rate;
} track;

/** The device's next frames: its first channel. */
track hear(int frames);

/** A sound file's first channel. */
track read_back(const char *path);

track right_of(track left);
track part_of(track whole, int from, int frames);
int sample_at(track heard, int frame);

/** The amplitude of the sine wave of this frequency. */
int level_at(track heard, double hertz);

/** The frequency of a sine wave, in thousandths of a hertz. */
int millihertz_of(track heard);

int peak_of(track heard);

/** The largest step from one sample to the next, over `count` tracks in a row. */
int largest_step(const track *heard, int count);

#endif
