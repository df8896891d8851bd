/* A recording as its file holds it, read through libsndfile. */
#ifndef TOOLS_IMPORT_SOUND_RECORDING_H
#define TOOLS_IMPORT_SOUND_RECORDING_H

#include "common/mistake.h"
#include "pack/sound_format.h"

#include <sndfile.h>

/** Bytes that libsndfile reads or writes as if they were a file. */
typedef struct memory_file {
    const uint8_t *bytes;
    sf_count_t size, position;
    GByteArray *written; /**< NULL unless writing */
} memory_file;

typedef struct recording {
    const char *path;
    GBytes *bytes;
    memory_file memory;
    SNDFILE *file;
    SF_INFO info;
    void *mp3; /**< libmpg123's decoder, which gives an MP3 file's samples in place of `file`. */
} recording;

/** Samples in memory: one or two channels, interleaved. */
typedef struct clip {
    ph_sound_header header;
    int16_t *samples;
} clip;

SNDFILE *memory_file_open(memory_file *memory, int mode, SF_INFO *info);

/** NULL with `error` if the bytes are not a recording, or are past the limits. */
recording *recording_open(const char *path, GBytes *bytes, GError **error);

void recording_free(recording *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(recording, recording_free)

/** Sets `error` to say that part of the file is missing, and returns false. */
bool recording_damaged(const recording *source, GError **error);

/** Reads up to `frames` more frames as `channels` channels, and gives how many there were. */
size_t recording_read(recording *source, int16_t *samples, size_t frames, uint32_t channels);

/** Decodes all of it, from the start, into at most `max_channels`. The clip has no loop yet. */
bool recording_decode(const recording *source, uint32_t max_channels, clip *decoded,
                      GError **error);

void clip_clear(clip *sound);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(clip, clip_clear)

#endif
