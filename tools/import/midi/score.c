/* Reads the chunks and tracks of a Standard MIDI File, and merges them by its tempo map. */
#include "import/midi/score.h"

#include "common/limits.h"

#include <math.h>
#include <string.h>

enum { CHUNK_HEADER = 8, FILE_HEADER = 6, DEFAULT_TEMPO = 500000 };
enum { SYSTEM_EXCLUSIVE = 0xf0, ESCAPE = 0xf7, META = 0xff };

typedef struct reader {
    const char *path;
    GError **error;
    const uint8_t *bytes;
    size_t at, end; /**< `end` is that of the track being read */
    GArray *events;
    uint64_t tick;
    uint8_t status;
    uint8_t sysex[19]; /**< The first bytes of a system exclusive message, which identify it. */
    uint32_t sysex_size;
    bool sysex_continues;
} reader;

static bool damaged(const reader *in, size_t offset, const char *what) {
    mistake(in->error, in->path, 0, "at byte %zu, %s; the file is damaged, so export it again",
            offset, what);
    return false;
}

static uint32_t big_endian(const uint8_t *bytes, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) value = value << 8 | bytes[i];
    return value;
}

static bool read_byte(reader *in, uint8_t *byte) {
    if (in->at >= in->end) return damaged(in, in->at, "the track ends in the middle of an event");
    *byte = in->bytes[in->at++];
    return true;
}

static bool read_data(reader *in, uint8_t *byte) {
    if (!read_byte(in, byte)) return false;
    return *byte < 0x80 || damaged(in, in->at - 1, "a message's data byte is above 127");
}

static bool read_number(reader *in, uint32_t *value) {
    *value = 0;
    for (int i = 0; i < 4; i++) {
        uint8_t byte = 0;
        if (!read_byte(in, &byte)) return false;
        *value = *value << 7 | (byte & 0x7fU);
        if (byte < 0x80) return true;
    }
    return damaged(in, in->at - 4, "a variable-length number has more than 4 bytes");
}

/** A length, and then that many bytes. */
static bool read_block(reader *in, const uint8_t **data, uint32_t *size) {
    size_t start = in->at;
    if (!read_number(in, size)) return false;
    if (*size > in->end - in->at) return damaged(in, start, "an event is longer than its track");
    *data = in->bytes + in->at;
    in->at += *size;
    return true;
}

static bool read_message(reader *in, score_event *event) {
    if (!in->status) return damaged(in, in->at, "data comes before any status byte");
    uint8_t first = 0, second = 0, kind = in->status >> 4;
    bool one_byte = kind == SCORE_PROGRAM || kind == SCORE_PRESSURE;
    if (!read_data(in, &first) || (!one_byte && !read_data(in, &second))) return false;
    event->kind = kind == SCORE_NOTE_ON && second == 0 ? SCORE_NOTE_OFF : kind;
    event->channel = in->status & 15;
    event->number = first;
    event->value = one_byte ? first : kind == SCORE_BEND ? second << 7 | first : second;
    if (kind == SCORE_CONTROL && first == 116) event->kind = SCORE_LOOP_START;
    if (kind == SCORE_CONTROL && first == 117) event->kind = SCORE_LOOP_END;
    return true;
}

/** Whether a marker spells `word`, whatever its case, spaces and punctuation. */
static bool marker_is(const uint8_t *text, uint32_t size, const char *word) {
    for (uint32_t i = 0; i < size; i++)
        if (g_ascii_isalnum(text[i]) && g_ascii_tolower((char)text[i]) != *word++) return false;
    return *word == '\0';
}

static bool read_meta(reader *in, score_event *event) {
    enum { TEXT = 0x01, MARKER = 0x06, CUE = 0x07, END_OF_TRACK = 0x2f, TEMPO = 0x51 };
    uint8_t type = 0;
    const uint8_t *data = NULL;
    uint32_t size = 0;
    if (!read_byte(in, &type) || !read_block(in, &data, &size)) return false;
    if (type == END_OF_TRACK) {
        in->at = in->end;
    } else if (type == TEMPO) {
        if (size < 3 || big_endian(data, 3) == 0)
            return damaged(in, event->offset, "a tempo is missing or zero");
        event->kind = SCORE_TEMPO;
        event->value = (int32_t)big_endian(data, 3);
    } else if (type == TEXT || type == MARKER || type == CUE) {
        if (marker_is(data, size, "loopstart")) event->kind = SCORE_LOOP_START;
        if (marker_is(data, size, "loopend")) event->kind = SCORE_LOOP_END;
    }
    return true;
}

static void decode_universal(const uint8_t *data, uint32_t size, score_event *event) {
    if (size >= 4 && data[0] == 0x7e && data[2] == 0x09) event->kind = SCORE_RESET;
    if (size >= 4 && data[0] >= 0x7e && data[2] == 0x08) event->kind = SCORE_SCALE_TUNING;
    if (size < 6 || data[0] != 0x7f || data[2] != 0x04) return;
    event->value = (data[5] & 0x7f) << 7 | (data[4] & 0x7f);
    if (data[3] == 0x01) event->kind = SCORE_MASTER_VOLUME;
    if (data[3] == 0x03) event->kind = SCORE_MASTER_FINE_TUNING;
    if (data[3] == 0x04) event->kind = SCORE_MASTER_COARSE_TUNING;
}

/** The second byte of each message names a device, and any will do. */
static void decode_sysex(const uint8_t *data, uint32_t size, score_event *event) {
    enum { ROLAND = 0x41, YAMAHA = 0x43 };
    decode_universal(data, size, event);
    if (size >= 7 && data[0] == YAMAHA && memcmp(data + 2, "\x4c\x00\x00\x7e", 4) == 0) {
        event->kind = SCORE_RESET;
        event->value = 1;
    }
    if (size < 8 || data[0] != ROLAND || memcmp(data + 2, "\x42\x12\x40", 3) != 0) return;
    if (data[5] == 0x00 && data[6] == 0x7f) event->kind = SCORE_RESET;
    /* Twelve values follow, one for each note of the octave, where 0x40 changes nothing. */
    for (uint32_t i = 7; data[5] >> 4 == 1 && data[6] == 0x40 && size == 19 && i < size; i++)
        if (data[i] != 0x40) event->kind = SCORE_SCALE_TUNING;
    if (data[5] >> 4 == 1 && data[6] == 0x15) {
        int part = data[5] & 15; /* Roland counts the drums' channel first. */
        event->kind = SCORE_DRUM_CHANNEL;
        event->channel = (uint8_t)(part == 0 ? 9 : part < 10 ? part - 1 : part);
        event->value = data[7];
    }
}

/** A message may come in packets. An escape that is not one of those may hold a whole message. */
static bool read_sysex(reader *in, bool starts, score_event *event) {
    const uint8_t *data = NULL;
    uint32_t size = 0;
    if (!read_block(in, &data, &size)) return false;
    if (!starts && !in->sysex_continues) {
        if (size == 0 || data[0] != SYSTEM_EXCLUSIVE) return true;
        starts = true;
        data++, size--;
    }
    if (starts) in->sysex_size = 0;
    for (uint32_t i = 0; i < size && in->sysex_size < sizeof in->sysex; i++)
        in->sysex[in->sysex_size++] = data[i];
    in->sysex_continues = size == 0 || data[size - 1] != ESCAPE;
    decode_sysex(in->sysex, in->sysex_size, event);
    return true;
}

static bool read_event(reader *in, score_event *event) {
    uint8_t status = 0;
    if (!read_byte(in, &status)) return false;
    if (status == META) return read_meta(in, event);
    if (status == SYSTEM_EXCLUSIVE || status == ESCAPE)
        return read_sysex(in, status == SYSTEM_EXCLUSIVE, event);
    in->sysex_continues = false;
    if (status > SYSTEM_EXCLUSIVE)
        return damaged(in, event->offset, "there is a system message that no file may hold");
    /* Meta and system events should end a running status, but some files carry on with it. */
    if (status >= 0x80)
        in->status = status;
    else
        in->at--;
    return read_message(in, event);
}

static bool add(reader *in, score_event event) {
    if (in->events->len >= MAX_SCORE_EVENTS)
        return mistake(in->error, in->path, 0,
                       "at byte %zu, the song passes the limit of %d events; shorten it", in->at,
                       MAX_SCORE_EVENTS);
    event.time = in->tick;
    g_array_append_val(in->events, event);
    return true;
}

static bool read_track(reader *in) {
    in->status = 0;
    in->sysex_continues = false;
    while (in->at < in->end) {
        uint32_t delay = 0;
        if (!read_number(in, &delay)) return false;
        in->tick += delay;
        score_event event = {.offset = (uint32_t)in->at, .kind = SCORE_IGNORED};
        if (!read_event(in, &event)) return false;
        if (event.kind != SCORE_IGNORED && !add(in, event)) return false;
    }
    return add(in, (score_event){.offset = (uint32_t)in->end, .kind = SCORE_TRACK_END});
}

/** Steps to the contents of the next chunk, and gives its four-letter type. */
static const uint8_t *open_chunk(reader *in, size_t file_size) {
    size_t start = in->end;
    if (file_size - start < CHUNK_HEADER) {
        damaged(in, start, "the file ends before its last track");
        return NULL;
    }
    uint32_t size = big_endian(in->bytes + start + 4, 4);
    in->at = start + CHUNK_HEADER;
    if (size > file_size - in->at) {
        damaged(in, start, "a chunk runs past the end of the file");
        return NULL;
    }
    in->end = in->at + size;
    return in->bytes + start;
}

/** The tracks of format 2 are songs of their own, which are played one after another. */
static bool read_tracks(reader *in, size_t file_size, uint32_t count, bool sequential) {
    while (count > 0) {
        const uint8_t *type = open_chunk(in, file_size);
        if (!type) return false;
        if (memcmp(type, "MTrk", 4) != 0) continue;
        if (!sequential) in->tick = 0;
        if (sequential && !add(in, (score_event){.kind = SCORE_TEMPO, .value = DEFAULT_TEMPO}))
            return false;
        if (!read_track(in)) return false;
        count--;
    }
    return true;
}

static int compare_times(const void *a, const void *b) {
    const score_event *first = a, *second = b;
    return (first->time > second->time) - (first->time < second->time);
}

/** Ticks in a second, for a division in SMPTE frames. 0 if it is not valid. */
static double smpte_tick_rate(uint32_t division) {
    uint32_t frames = 256 - (division >> 8);
    if (frames != 24 && frames != 25 && frames != 29 && frames != 30) return 0;
    return (frames == 29 ? 30000.0 / 1001 : frames) * (division & 0xff);
}

/** Each time is rounded by itself, so that the error never adds up. */
static bool apply_tempo(reader *in, uint32_t division) {
    bool smpte = division >= 0x8000;
    double tick_length =
        smpte ? 1000 / smpte_tick_rate(division) : DEFAULT_TEMPO / 1000.0 / division;
    double milliseconds = 0;
    uint64_t tick = 0;
    for (guint i = 0; i < in->events->len; i++) {
        score_event *event = &g_array_index(in->events, score_event, i);
        milliseconds += (double)(event->time - tick) * tick_length;
        if (milliseconds >= MAX_SOUND_SECONDS * 1000.0 + 0.5)
            return mistake(in->error, in->path, 0,
                           "at byte %u, the song passes the limit of %d hours; shorten it",
                           event->offset, MAX_SOUND_SECONDS / 3600);
        tick = event->time;
        event->time = (uint64_t)llround(milliseconds);
        if (event->kind == SCORE_TEMPO && !smpte) tick_length = event->value / 1000.0 / division;
    }
    return true;
}

static bool read_file(reader *in, size_t size) {
    /* Windows wraps a MIDI file in 20 bytes, and calls it .rmi. */
    if (size >= 20 && memcmp(in->bytes, "RIFF", 4) == 0 &&
        memcmp(in->bytes + 8, "RMIDdata", 8) == 0)
        in->end = 20;
    if (size - in->end < 4 || memcmp(in->bytes + in->end, "MThd", 4) != 0)
        return mistake(in->error, in->path, 0,
                       "at byte %zu, there is no \"MThd\", so this is not MIDI; export the song as "
                       "a Standard MIDI File",
                       in->end);
    if (!open_chunk(in, size)) return false;
    if (in->end - in->at < FILE_HEADER) return damaged(in, in->at - 4, "the header is too short");
    const uint8_t *header = in->bytes + in->at;
    uint32_t format = big_endian(header, 2), tracks = big_endian(header + 2, 2);
    uint32_t division = big_endian(header + 4, 2);
    if (format > 2) return damaged(in, in->at, "the format is not 0, 1 or 2");
    if (tracks == 0) return damaged(in, in->at + 2, "the header says that there are no tracks");
    if (division == 0 || (division >= 0x8000 && smpte_tick_rate(division) == 0))
        return damaged(in, in->at + 4, "the header gives no length for a tick");
    if (!read_tracks(in, size, tracks, format == 2)) return false;
    g_array_sort(in->events, compare_times); /* It is stable. */
    return apply_tempo(in, division);
}

GArray *score_read(const char *path, GBytes *contents, GError **error) {
    g_autoptr(GArray) events = g_array_new(false, false, sizeof(score_event));
    size_t size = 0;
    reader in = {.path = path, .error = error, .events = events};
    in.bytes = g_bytes_get_data(contents, &size);
    return read_file(&in, size) ? g_steal_pointer(&events) : NULL;
}
