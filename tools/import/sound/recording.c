#include "import/sound/recording.h"

#include "common/limits.h"
#include "common/source.h"
#include "import/sound/mp3.h"

#include <math.h>
#include <string.h>

enum { MAX_CHANNELS = 8, MAX_RATE = 768000, MAX_FRAMES = INT32_MAX, BATCH_FRAMES = 2048 };

static sf_count_t memory_size(void *context) {
    return ((memory_file *)context)->size;
}

static sf_count_t memory_tell(void *context) {
    return ((memory_file *)context)->position;
}

static sf_count_t memory_seek(sf_count_t offset, int whence, void *context) {
    memory_file *memory = context;
    sf_count_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? memory->position : memory->size;
    if (offset < -base || offset > SF_COUNT_MAX - base) return -1;
    return memory->position = base + offset;
}

static sf_count_t memory_read(void *to, sf_count_t size, void *context) {
    memory_file *memory = context;
    size = MIN(size, memory->size - memory->position);
    if (size <= 0) return 0;
    memcpy(to, memory->bytes + memory->position, (size_t)size);
    memory->position += size;
    return size;
}

static sf_count_t memory_write(const void *from, sf_count_t size, void *context) {
    memory_file *memory = context;
    memory->size = MAX(memory->size, memory->position + size);
    memory->bytes = g_byte_array_set_size(memory->written, (guint)memory->size)->data;
    if (size > 0) memcpy(memory->written->data + memory->position, from, (size_t)size);
    memory->position += size;
    return size;
}

SNDFILE *memory_file_open(memory_file *memory, int mode, SF_INFO *info) {
    static SF_VIRTUAL_IO calls = {memory_size, memory_seek, memory_read, memory_write, memory_tell};
    return sf_open_virtual(&calls, mode, info, memory);
}

typedef struct byte_range {
    sf_count_t start, end;
} byte_range;

/* Where the samples of a WAV or AIFF file are said to lie. It is empty for any other file. */
static byte_range find_samples(const memory_file *file) {
    enum { FILE_HEADER = 12, CHUNK_HEADER = 8 };
    if (file->size < FILE_HEADER) return (byte_range){0};
    bool big_endian = memcmp(file->bytes, "FORM", 4) == 0 || memcmp(file->bytes, "RIFX", 4) == 0;
    if (!big_endian && memcmp(file->bytes, "RIFF", 4) != 0 && memcmp(file->bytes, "RF64", 4) != 0)
        return (byte_range){0};
    for (sf_count_t at = FILE_HEADER; at + CHUNK_HEADER <= file->size;) {
        const uint8_t *chunk = file->bytes + at;
        uint32_t size = 0;
        memcpy(&size, chunk + 4, sizeof size);
        size = big_endian ? GUINT32_FROM_BE(size) : GUINT32_FROM_LE(size);
        at += CHUNK_HEADER;
        if (memcmp(chunk, "data", 4) == 0 || memcmp(chunk, "SSND", 4) == 0)
            return (byte_range){at, at + size};
        at += (sf_count_t)size + size % 2;
    }
    return (byte_range){file->size, file->size};
}

/* libsndfile reads what there is of a WAV or AIFF file, whatever size its samples' chunk gives. */
static bool samples_are_cut_off(const memory_file *file) {
    /* Some programs wrongly count the file's headers in that size. */
    enum { MISCOUNT = 64 };
    byte_range samples = find_samples(file);
    sf_count_t size = samples.end - samples.start;
    /* A program that writes to a pipe cannot know the size, and puts one near a limit. */
    return size < MAX_FILE_BYTES && (size > file->size || samples.end > file->size + MISCOUNT);
}

/* libsndfile can loop for ever in a WAV file's damaged list of titles and notes. Nothing here needs
 * those, so it is given a copy in which they are padding. */
static GBytes *without_notes(GBytes *bytes) {
    memory_file file = {.bytes = g_bytes_get_data(bytes, NULL),
                        .size = (sf_count_t)g_bytes_get_size(bytes)};
    byte_range samples = find_samples(&file);
    uint8_t *copy = NULL;
    for (sf_count_t at = 0; samples.end && at + 4 <= file.size;
         at = at + 1 == samples.start ? MAX(samples.end, at + 1) : at + 1) {
        if (memcmp(file.bytes + at, "LIST", 4) != 0 && memcmp(file.bytes + at, "INFO", 4) != 0)
            continue;
        if (!copy) copy = g_memdup2(file.bytes, (size_t)file.size);
        memcpy(copy + at, (const char[]){'J', 'U', 'N', 'K'}, 4);
    }
    return copy ? g_bytes_new_take(copy, (size_t)file.size) : g_bytes_ref(bytes);
}

bool recording_damaged(const recording *source, GError **error) {
    return mistake(error, source->path, 0, "the recording is damaged or cut off; export it again");
}

/* A file that was written as a stream does not give its length. */
static sf_count_t count_frames(const recording *source, sf_count_t limit) {
    memory_file memory = {.bytes = source->memory.bytes, .size = source->memory.size};
    SF_INFO info = {0};
    SNDFILE *file = memory_file_open(&memory, SFM_READ, &info);
    float batch[BATCH_FRAMES * MAX_CHANNELS];
    sf_count_t frames = 0;
    for (sf_count_t count;
         frames <= limit && (count = sf_readf_float(file, batch, BATCH_FRAMES)) > 0;)
        frames += count;
    sf_close(file);
    return frames;
}

static bool check(recording *source, GError **error) {
    SF_INFO *info = &source->info;
    /* libsndfile knows an MP3 file only if its first frame follows any tag at once. */
    bool is_mp3 = source->file ? (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG
                               : FILE_ENDS_IN(source->path, "mp3");
    if (is_mp3 && !mp3_open(source, error)) return false;
    if (!source->file && !source->mp3)
        return mistake(error, source->path, 0,
                       "this is not a recording that can be read (%s); export it as WAV, Ogg, FLAC "
                       "or MP3",
                       sf_strerror(NULL));
    if (info->channels > MAX_CHANNELS)
        return mistake(error, source->path, 0,
                       "%d channels are past the limit of %d; mix them down", info->channels,
                       MAX_CHANNELS);
    if (info->samplerate < PH_SOUND_LOWEST_RATE || info->samplerate > MAX_RATE)
        return mistake(error, source->path, 0,
                       "a rate of %d Hz is outside the limits of %d to %d; export it at 44100",
                       info->samplerate, PH_SOUND_LOWEST_RATE, MAX_RATE);
    sf_count_t limit = MIN((sf_count_t)MAX_SOUND_SECONDS * info->samplerate, MAX_FRAMES);
    if (info->frames == SF_COUNT_MAX) info->frames = count_frames(source, limit);
    if (info->frames > limit)
        return mistake(error, source->path, 0,
                       "the recording is past the limit of %d minutes; shorten it",
                       (int)(limit / info->samplerate / 60));
    return !samples_are_cut_off(&source->memory) || recording_damaged(source, error);
}

recording *recording_open(const char *path, GBytes *bytes, GError **error) {
    g_autoptr(recording) source = g_new0(recording, 1);
    source->path = path;
    source->bytes = without_notes(bytes);
    source->memory = (memory_file){.bytes = g_bytes_get_data(source->bytes, NULL),
                                   .size = (sf_count_t)g_bytes_get_size(bytes)};
    source->file = memory_file_open(&source->memory, SFM_READ, &source->info);
    return check(source, error) ? g_steal_pointer(&source) : NULL;
}

void recording_free(recording *source) {
    if (source->file) sf_close(source->file);
    if (source->mp3) mp3_close(source);
    g_bytes_unref(source->bytes);
    g_free(source);
}

static int16_t to_sample(float value) {
    /* Adding this leaves no bits for a fraction, and so rounds as lrintf does, without a call. */
    const float whole = 0x1.8p23F;
    value *= 32768;
    float raised = (isnan(value) ? 0 : CLAMP(value, INT16_MIN, INT16_MAX)) + whole;
    return (int16_t)(raised - whole);
}

/* Past two channels there is no agreed order, so all of them go to both sides. */
static void downmix(const float *frame, int given, int16_t *to, uint32_t channels) {
    if ((uint32_t)given == channels) {
        for (uint32_t i = 0; i < channels; i++) to[i] = to_sample(frame[i]);
        return;
    }
    float sum = 0;
    for (int i = 0; i < given; i++) sum += frame[i];
    to[0] = to[channels - 1] = to_sample(sum / (float)given);
}

size_t recording_read(recording *source, int16_t *samples, size_t frames, uint32_t channels) {
    float batch[BATCH_FRAMES * MAX_CHANNELS];
    size_t done = 0;
    while (done < frames) {
        sf_count_t wanted = (sf_count_t)MIN(frames - done, BATCH_FRAMES);
        sf_count_t count = source->mp3 ? mp3_read(source, batch, wanted)
                                       : sf_readf_float(source->file, batch, wanted);
        if (count <= 0) break;
        for (sf_count_t i = 0; i < count; i++, done++)
            downmix(batch + i * source->info.channels, source->info.channels,
                    samples + done * channels, channels);
    }
    return done;
}

bool recording_decode(const recording *source, uint32_t max_channels, clip *decoded,
                      GError **error) {
    g_autoptr(recording) reader = recording_open(source->path, source->bytes, error);
    if (!reader) return false;
    const SF_INFO *info = &reader->info;
    uint32_t channels = info->channels == 2 ? max_channels : 1;
    size_t frames = 0, capacity = 0;
    /* The header's length is not trusted with memory: room grows as samples arrive. */
    while (frames == capacity && frames < (size_t)info->frames) {
        capacity = MIN(2 * capacity + BATCH_FRAMES, (size_t)info->frames);
        decoded->samples = g_renew(int16_t, decoded->samples, capacity * channels);
        frames += recording_read(reader, decoded->samples + frames * channels, capacity - frames,
                                 channels);
    }
    /* An MP3 file's frames have been checked, and its length may include the encoder's padding. */
    if (!reader->mp3 && (sf_count_t)frames < info->frames) return recording_damaged(source, error);
    if (frames == 0)
        return mistake(error, source->path, 0, "the recording has no samples; export it again");
    decoded->header = (ph_sound_header){
        .rate = (uint32_t)info->samplerate, .channels = channels, .frames = (uint32_t)frames};
    return true;
}

void clip_clear(clip *sound) {
    g_clear_pointer(&sound->samples, g_free);
}
