#include "import/sound/stream.h"

#include "codec/vorbis.h"
#include "import/sound/packets.h"

#include <math.h>
#include <string.h>

enum {
    /* A part is read whole, and a 486 has to do that between two frames. */
    SCALED_PART_SIZE = 2080,
    DECODER_TOLERANCE = 8,
    ENCODER_BATCH = 4096,
};

#define VORBIS_QUALITY 0.6

typedef struct splitter {
    GPtrArray *parts;
    GByteArray *part;
    size_t part_size;
    ph_stream_header header;
} splitter;

static splitter splitter_new(const ph_sound_header *sound, ph_stream_encoding encoding,
                             size_t size) {
    splitter split = {.parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                      .part = g_byte_array_new(),
                      .part_size = size,
                      .header = {.sound = *sound, .encoding = encoding}};
    return split;
}

static void splitter_clear(splitter *split) {
    g_clear_pointer(&split->parts, g_ptr_array_unref);
    g_byte_array_unref(split->part);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(splitter, splitter_clear)

static void end_part(splitter *split) {
    if (split->part->len)
        g_ptr_array_add(split->parts, g_bytes_new(split->part->data, split->part->len));
    g_byte_array_set_size(split->part, 0);
}

static void add_packet(splitter *split, const uint8_t *packet, size_t size) {
    const uint8_t prefix[2] = {(uint8_t)size, (uint8_t)(size >> 8)};
    if (split->part->len + sizeof prefix + size > split->part_size) end_part(split);
    g_byte_array_append(split->part, prefix, sizeof prefix);
    g_byte_array_append(split->part, packet, (guint)size);
}

/* If the next `frames`, from `frame`, hold the loop's start, begins a part for it to go back to. */
static void mark_loop(splitter *split, uint32_t frame, uint32_t frames) {
    uint32_t start = split->header.sound.loop_start;
    if (start < frame || start - frame >= frames) return;
    end_part(split);
    split->header.loop_part = split->parts->len + 1;
    split->header.loop_skip = start - frame;
}

/* `extra` follows the header in part 0. */
static GPtrArray *finish(splitter *split, const GByteArray *extra) {
    end_part(split);
    g_byte_array_append(split->part, (const guint8 *)&split->header, sizeof split->header);
    if (extra) g_byte_array_append(split->part, extra->data, extra->len);
    g_ptr_array_insert(split->parts, 0, g_bytes_new(split->part->data, split->part->len));
    return g_steal_pointer(&split->parts);
}

static bool open_decoder(ph_vorbis *vorbis, packet_reader *reader, GByteArray *headers) {
    enum { IDENTITY, COMMENTS, SETUP };
    for (int i = IDENTITY; i <= SETUP; i++) {
        ogg_packet packet;
        if (!packet_reader_next(reader, &packet)) return false;
        if (i != COMMENTS) g_byte_array_append(headers, packet.packet, (guint)packet.bytes);
    }
    return ph_vorbis_open(vorbis, headers->data, headers->len);
}

static bool matches_libsndfile(const ph_vorbis *vorbis, recording *source, uint32_t frames) {
    int16_t wanted[2 * PH_VORBIS_MOST_FRAMES];
    uint32_t channels = (uint32_t)vorbis->channels;
    if (recording_read(source, wanted, frames, channels) != frames) return false;
    for (uint32_t channel = 0; channel < channels; channel++)
        for (uint32_t i = 0; i < frames; i++)
            if (abs(vorbis->samples[channel][i] - wanted[i * channels + channel]) >
                DECODER_TOLERANCE)
                return false;
    return true;
}

static GPtrArray *split_vorbis(ph_vorbis *vorbis, recording *source,
                               const ph_sound_header *header) {
    g_auto(packet_reader) reader = packet_reader_over(source->bytes);
    g_autoptr(GByteArray) headers = g_byte_array_new();
    if (!open_decoder(vorbis, &reader, headers)) return NULL;

    g_auto(splitter) split = splitter_new(header, PH_STREAM_VORBIS, PH_STREAM_PART_SIZE);
    /* Each packet is added only after the next is decoded, because Vorbis needs the packet before
     * the loop's start in order to decode from there. */
    g_autoptr(GByteArray) waiting = g_byte_array_new();
    for (uint32_t frame = 0; frame < header->frames;) {
        ogg_packet packet;
        if (!packet_reader_next(&reader, &packet)) return NULL;
        if (packet.bytes == 0) continue;
        int decoded = ph_vorbis_decode(vorbis, packet.packet, (uint32_t)packet.bytes);
        uint32_t frames = MIN((uint32_t)decoded, header->frames - frame);
        if (decoded < 0 || !matches_libsndfile(vorbis, source, frames)) return NULL;
        mark_loop(&split, frame, frames);
        if (waiting->len) add_packet(&split, waiting->data, waiting->len);
        g_byte_array_append(g_byte_array_set_size(waiting, 0), packet.packet, (guint)packet.bytes);
        frame += frames;
    }
    add_packet(&split, waiting->data, waiting->len);
    return finish(&split, headers);
}

GPtrArray *stream_keep_vorbis(recording *source, const ph_sound_header *header) {
    ph_vorbis *vorbis = g_new0(ph_vorbis, 1);
    GPtrArray *parts = split_vorbis(vorbis, source, header);
    g_free(vorbis);
    return parts;
}

static GBytes *encode(const clip *music) {
    const ph_sound_header *header = &music->header;
    g_autoptr(GByteArray) ogg = g_byte_array_new();
    memory_file memory = {.written = ogg};
    SF_INFO info = {.samplerate = (int)header->rate,
                    .channels = (int)header->channels,
                    .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = memory_file_open(&memory, SFM_WRITE, &info);
    if (!file) return NULL;
    double quality = VORBIS_QUALITY;
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    for (size_t frame = 0; frame < header->frames; frame += ENCODER_BATCH)
        sf_writef_short(file, music->samples + frame * header->channels,
                        (sf_count_t)MIN(header->frames - frame, ENCODER_BATCH));
    sf_close(file);
    return g_byte_array_free_to_bytes(g_steal_pointer(&ogg));
}

GPtrArray *stream_encode_vorbis(const clip *music) {
    g_autoptr(GBytes) ogg = encode(music);
    g_autoptr(recording) encoded = ogg ? recording_open("", ogg, NULL) : NULL;
    return encoded ? stream_keep_vorbis(encoded, &music->header) : NULL;
}

GPtrArray *stream_encode_scaled(const clip *music) {
    g_auto(splitter) split = splitter_new(&music->header, PH_STREAM_SCALED, SCALED_PART_SIZE);
    for (uint32_t frame = 0; frame < music->header.frames; frame += PH_STREAM_SCALED_FRAMES) {
        uint32_t frames = MIN(music->header.frames - frame, PH_STREAM_SCALED_FRAMES);
        const int16_t *samples = music->samples + frame;
        int peak = 0;
        for (uint32_t i = 0; i < frames; i++) peak = MAX(peak, abs(samples[i]));
        int scale = MIN(peak / INT8_MAX + 1, UINT8_MAX + 1);
        uint8_t packet[1 + PH_STREAM_SCALED_FRAMES] = {(uint8_t)(scale - 1)};
        for (uint32_t i = 0; i < frames; i++) {
            long nearest = lround((double)samples[i] / scale);
            packet[1 + i] = (uint8_t)MIN(nearest, INT8_MAX);
        }
        mark_loop(&split, frame, frames);
        add_packet(&split, packet, 1 + frames);
    }
    return finish(&split, NULL);
}
