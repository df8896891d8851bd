/* Measures sound at the chip's rate. Each call reads one side of stereo frames: pass the address of
 * the first left or right sample. */
#ifndef TESTS_MUSIC_LISTEN_H
#define TESTS_MUSIC_LISTEN_H

#include "audio/opl.h"

enum { SPECTRUM_FRAMES = 512 };

/** The frames in `milliseconds`. */
#define FRAMES(milliseconds) ((int)((int64_t)(milliseconds)*PH_OPL_RATE / 1000))

/** The root mean square in decibels of full scale. -200 for silence. */
double listen_level(const int16_t *side, int frames);

/** Cycles a second, from the rising zero crossings of a simple wave. */
double listen_frequency(const int16_t *side, int frames);

/** The power at one frequency. */
double listen_power_at(const int16_t *side, int frames, double frequency);

/** Pearson's correlation of two sounds' mean magnitude spectra. */
double listen_likeness(const int16_t *a, const int16_t *b, int frames);

/** The same without taking away the means, which is all that the spectrum of a noise has. */
double listen_noise_likeness(const int16_t *a, const int16_t *b, int frames);

/** The frequency of a MIDI key. */
double key_frequency(double key);

/** How far `frequency` is above `wanted`, in hundredths of a semitone. */
double cents_between(double frequency, double wanted);

/** Fails unless `value` is within `margin` of `wanted`. */
#define assert_about(value, wanted, margin) check_about(value, wanted, margin, __FILE__, __LINE__)
void check_about(double value, double wanted, double margin, const char *file, int line);

#endif
