/* Plays a score as a General MIDI synthesizer would, and records the result as a song's events. */
#ifndef TOOLS_IMPORT_MIDI_PERFORM_H
#define TOOLS_IMPORT_MIDI_PERFORM_H

#include "import/midi/score.h"

/** A span of a score, in milliseconds. It is empty if the song cannot loop. */
typedef struct score_loop {
    uint64_t start, end;
} score_loop;

/** The PH_CHUNK_SONG for a score, which has at least one event. */
GBytes *score_perform(const GArray *events, score_loop loop);

#endif
