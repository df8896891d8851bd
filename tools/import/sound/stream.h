/* Cuts music into the parts of a PH_CHUNK_STREAM. Each gives an array of GBytes, from part 0. */
#ifndef TOOLS_IMPORT_SOUND_STREAM_H
#define TOOLS_IMPORT_SOUND_STREAM_H

#include "import/sound/recording.h"

/** Keeps the packets of an Ogg Vorbis file as they are. NULL unless the engine's decoder gets the
 *  same samples from them as libsndfile does. It reads `source` through. */
GPtrArray *stream_keep_vorbis(recording *source, const ph_sound_header *header);

/** Encodes a clip as Vorbis. NULL if that fails. */
GPtrArray *stream_encode_vorbis(const clip *music);

/** Encodes a mono clip as scaled bytes. */
GPtrArray *stream_encode_scaled(const clip *music);

#endif
