#include "audio/stream.h"

#include "base/bytes.h"
#include "base/kernels.h"
#include "codec/vorbis.h"

enum { LITTLE_LEFT = 2048 }; /* bytes, which is a fifth of a second under DOS */

#ifdef PH_NO_CODEC

static bool open_vorbis(const ph_stream_reader *reader) {
    (void)reader;
    return false;
}

static void jump_vorbis(const ph_stream_reader *reader) {
    (void)reader;
}

static ph_span decode_vorbis(const ph_stream_reader *reader, const uint8_t *packet, uint32_t size) {
    (void)reader, (void)packet, (void)size;
    return (ph_span){.frames = -1};
}

#else

static bool open_vorbis(const ph_stream_reader *reader) {
    const ph_stream_header *header = reader->asset->bytes;
    return ph_vorbis_open(reader->vorbis, (const uint8_t *)(header + 1),
                          reader->asset->chunk->size - (uint32_t)sizeof *header) &&
           (uint32_t)reader->vorbis->channels == header->sound.channels;
}

static void jump_vorbis(const ph_stream_reader *reader) {
    ph_vorbis_jump(reader->vorbis);
}

static ph_span decode_vorbis(const ph_stream_reader *reader, const uint8_t *packet, uint32_t size) {
    ph_vorbis *vorbis = reader->vorbis;
    return (ph_span){{vorbis->samples[0], vorbis->samples[1]},
                     ph_vorbis_decode(vorbis, packet, size)};
}

#endif

static ph_span decode_scaled(ph_stream_reader *reader, const uint8_t *packet, uint32_t size) {
    if (size < 2 || size > PH_STREAM_SCALED_FRAMES + 1) return (ph_span){.frames = -1};
    const int8_t *samples = (const int8_t *)packet + 1;
    int32_t scale = packet[0] + 1, frames = (int32_t)size - 1;
    PH_UNROLL_SCALAR for (int32_t i = 0; i < frames; i++) reader->scaled[i] =
        (int16_t)(samples[i] * scale);
    return (ph_span){{reader->scaled, reader->scaled}, frames};
}

static bool read_part(ph_stream_reader *reader) {
    const ph_chunk *chunk =
        ph_pack_find(reader->pack, reader->asset->chunk->id, reader->next_part++);
    if (!chunk || chunk->size > sizeof reader->part)
        return ph_pack_damaged(reader->pack, reader->asset->chunk);
    reader->part_size = chunk->size;
    reader->part_used = 0;
    return ph_pack_read(reader->pack, chunk, reader->part);
}

void ph_stream_reader_read_ahead(ph_stream_reader *reader) {
    uint32_t left = reader->part_size - reader->part_used;
    if (!reader->reads_ahead || left > LITTLE_LEFT) return;
    const ph_chunk *chunk = ph_pack_find(reader->pack, reader->asset->chunk->id, reader->next_part);
    reader->reads_ahead = chunk && chunk->size <= sizeof reader->part - left;
    if (!reader->reads_ahead) return;
    ph_slide(reader->part, reader->part + reader->part_used, left);
    reader->part_used = 0;
    reader->part_size = left;
    /* A damaged part is left to end the stream when its turn comes. */
    reader->reads_ahead = ph_pack_read(reader->pack, chunk, reader->part + left);
    if (!reader->reads_ahead) return;
    reader->part_size += chunk->size;
    reader->next_part++;
}

static bool decode_packet(ph_stream_reader *reader, ph_span *span) {
    if (reader->part_used == reader->part_size && !read_part(reader)) return false;
    const ph_stream_header *header = reader->asset->bytes;
    const uint8_t *at = reader->part + reader->part_used;
    uint32_t left = reader->part_size - reader->part_used;
    uint32_t size = left >= 2 ? at[0] + at[1] * 256U : 0;
    if (size + 2 > left) return ph_pack_damaged(reader->pack, reader->asset->chunk);
    reader->part_used += size + 2;
    *span = header->encoding == PH_STREAM_VORBIS ? decode_vorbis(reader, at + 2, size)
                                                 : decode_scaled(reader, at + 2, size);
    return span->frames >= 0 || ph_pack_damaged(reader->pack, reader->asset->chunk);
}

static void seek(ph_stream_reader *reader, uint32_t part, uint32_t skip, uint32_t frame) {
    const ph_stream_header *header = reader->asset->bytes;
    reader->next_part = part;
    reader->part_size = reader->part_used = 0;
    reader->reads_ahead = true;
    reader->skip = skip;
    reader->frame = frame;
    if (header->encoding == PH_STREAM_VORBIS) jump_vorbis(reader);
}

bool ph_stream_reader_start(ph_stream_reader *reader, const ph_pack *pack,
                            const ph_audio_asset *asset, bool loop) {
    const ph_stream_header *header = asset->bytes;
    reader->pack = pack;
    reader->asset = asset;
    reader->loop = loop;
    if (header->encoding == PH_STREAM_VORBIS && !open_vorbis(reader))
        return ph_pack_damaged(pack, asset->chunk);
    seek(reader, 1, 0, 0);
    return true;
}

ph_span ph_stream_reader_read(void *source) {
    ph_stream_reader *reader = source;
    const ph_stream_header *header = reader->asset->bytes;
    uint32_t end = reader->loop ? header->sound.loop_end : header->sound.frames;
    if (reader->frame == end) {
        if (!reader->loop) return (ph_span){0};
        seek(reader, header->loop_part, header->loop_skip, header->sound.loop_start);
    }

    ph_span span = {0};
    while ((uint32_t)span.frames <= reader->skip) {
        reader->skip -= (uint32_t)span.frames;
        if (!decode_packet(reader, &span)) return (ph_span){0};
    }
    for (int channel = 0; channel < 2; channel++) span.samples[channel] += reader->skip;
    span.frames = ph_min(span.frames - (int32_t)reader->skip, (int32_t)(end - reader->frame));
    reader->skip = 0;
    reader->frame += (uint32_t)span.frames;
    return span;
}
