/* Makes MIDI files from hexadecimal, and plays them. A tick is a millisecond until a tempo is set.
 */
#ifndef TESTS_MUSIC_MIDI_FILE_H
#define TESTS_MUSIC_MIDI_FILE_H

#include "audio/opl_song.h"

#include <glib.h>

/** Pairs of hexadecimal digits are bytes, 'text' is itself, and +N is a delay of N ticks. */
GBytes *bytes_of(const char *notation);

/** A file with a track for each part of `tracks` between bars (|). */
GBytes *midi_file(int format, int division, const char *tracks);

/** The song for a file, which must be accepted. The file is freed. */
GBytes *song_from(GBytes *file);

/** The song for the tracks of a format 1 file. */
GBytes *song_of(const char *format, ...) G_GNUC_PRINTF(1, 2);

const ph_song_header *header_of(GBytes *song);

/** A bank in which every instrument and drum is a sine that starts and stops at once. */
ph_bank *sine_bank(void);

/** Stereo frames of a song, played once or looped. They last until the next call. */
const int16_t *play(GBytes *song, const ph_bank *bank, int milliseconds, bool loop);

#endif
