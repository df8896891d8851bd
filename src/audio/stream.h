/* Reads a PH_CHUNK_STREAM from the pack a part at a time, in memory of a fixed size. */
#ifndef PH_AUDIO_STREAM_H
#define PH_AUDIO_STREAM_H

#include "audio/library.h"
#include "audio/playhead.h"

typedef struct ph_stream_reader {
    struct ph_vorbis *vorbis; /**< The owner reserves it, for a library that needs one. */
    const ph_pack *pack;
    const ph_audio_asset *asset;
    bool loop, reads_ahead;
    uint32_t frame; /**< the next to be given */
    uint32_t skip;  /**< frames to drop first */
    uint32_t next_part, part_size, part_used;
    uint8_t part[PH_STREAM_PART_SIZE];
    int16_t scaled[PH_STREAM_SCALED_FRAMES];
} ph_stream_reader;

/** Starts on a stream. `pack` is this thread's own reader. False, with an error logged, if the
 *  stream is damaged. */
bool ph_stream_reader_start(ph_stream_reader *reader, const ph_pack *pack,
                            const ph_audio_asset *asset, bool loop);

/** A ph_span_reader. A damaged part logs an error and ends the stream. */
ph_span ph_stream_reader_read(void *source);

/** Reads the next part now, if it will soon be needed and there is space. */
void ph_stream_reader_read_ahead(ph_stream_reader *reader);

#endif
