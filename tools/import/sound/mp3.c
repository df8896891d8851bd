/* An MP3 file is a row of frames, each of which gives its own size, with tags around them. It has
 * been cut off if its last frame is incomplete, or if there are fewer frames than its first says.
 * A file that gives no count and is cut exactly between two frames is a valid shorter file. */
#include "import/sound/mp3.h"

#include <mpg123.h>
#include <string.h>

/* Other bytes can look like a frame by chance, but not like this many in a row. */
enum { CONVINCING_RUN = 4 };

typedef struct frame_survey {
    sf_count_t count, declared; /* MP3 frames; `declared` is at most 1 if the file does not say */
    sf_count_t samples, declared_samples;
    sf_count_t end; /* the offset after the last frame */
    sf_count_t first;
    int rate, channels; /* of the first frame, and the most of any */
    bool has_gap;
} frame_survey;

/* With a `format`, every frame is converted to its rate and channels. */
static mpg123_handle *open_decoder(const recording *source, const SF_INFO *format) {
    mpg123_handle *decoder = mpg123_new(NULL, NULL);
    if (!decoder) g_error("libmpg123 did not start");
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2,
                 0);
    mpg123_param(decoder, MPG123_RESYNC_LIMIT, -1, 0);
    if (format) {
        mpg123_format_none(decoder);
        mpg123_format(decoder, format->samplerate,
                      format->channels == 1 ? MPG123_MONO : MPG123_STEREO, MPG123_ENC_FLOAT_32);
    }
    mpg123_open_feed(decoder);
    mpg123_feed(decoder, source->memory.bytes, (size_t)source->memory.size);
    return decoder;
}

static bool has_at(const recording *source, sf_count_t offset, const char *text) {
    return offset + (sf_count_t)strlen(text) <= source->memory.size &&
           memcmp(source->memory.bytes + offset, text, strlen(text)) == 0;
}

static bool tag_starts_at(const recording *source, sf_count_t offset) {
    return has_at(source, offset, "ID3") || has_at(source, offset, "TAG") ||
           has_at(source, offset, "APETAGEX");
}

/* Whether the bytes after the last frame begin as the first frame does. */
static bool ends_in_part_of_frame(const recording *source, const frame_survey *survey) {
    const uint8_t *bytes = source->memory.bytes;
    return has_at(source, survey->end, "\xff") &&
           (survey->end + 1 == source->memory.size ||
            (bytes[survey->end + 1] | 1) == (bytes[survey->first + 1] | 1));
}

static frame_survey survey_frames(const recording *source) {
    mpg123_handle *decoder = open_decoder(source, NULL);
    frame_survey survey = {0};
    sf_count_t next = 0, run = 0; /* `run` counts frames since a gap, until they are convincing */
    for (int result; (result = mpg123_framebyframe_next(decoder)) == MPG123_OK ||
                     result == MPG123_NEW_FORMAT;) {
        struct mpg123_frameinfo frame;
        mpg123_info(decoder, &frame);
        sf_count_t start = mpg123_framepos(decoder);
        if (survey.count == 0) {
            survey.declared = mpg123_framelength(decoder);
            survey.declared_samples = mpg123_length(decoder);
            survey.first = survey.end = next = start;
            survey.rate = (int)frame.rate;
        }
        run = start == next ? run + 1 : 1;
        next = start + frame.framesize;
        if (start != survey.end) {
            if (run < CONVINCING_RUN) continue;
            survey.has_gap |= !tag_starts_at(source, survey.end);
        }
        survey.channels = MAX(survey.channels, frame.mode == MPG123_M_MONO ? 1 : 2);
        survey.count += run;
        survey.samples += run * mpg123_spf(decoder) * survey.rate / frame.rate;
        survey.end = next;
        run = 0;
    }
    mpg123_delete(decoder);
    return survey;
}

bool mp3_open(recording *source, GError **error) {
    frame_survey survey = survey_frames(source);
    if (!source->file && survey.count < CONVINCING_RUN) return true;
    /* Some encoders count the frame that holds the count. With no count, a gap may be lost frames.
     */
    bool lacks_frames = survey.declared > 1 ? survey.count + 1 < survey.declared : survey.has_gap;
    if (lacks_frames ||
        (survey.count != survey.declared && ends_in_part_of_frame(source, &survey)) ||
        !survey.count)
        return recording_damaged(source, error);
    source->info =
        (SF_INFO){.samplerate = survey.rate, .channels = survey.channels, .format = SF_FORMAT_MPEG};
    /* A declared length leaves out the silence that the encoder added at each end. */
    bool exact = survey.declared > 1 && survey.count <= survey.declared;
    source->info.frames = exact ? survey.declared_samples : survey.samples;
    source->mp3 = open_decoder(source, &source->info);
    return true;
}

sf_count_t mp3_read(recording *source, float *samples, sf_count_t frames) {
    size_t frame_size = (size_t)source->info.channels * sizeof *samples, size = 0;
    while (mpg123_read(source->mp3, samples, (size_t)frames * frame_size, &size) ==
               MPG123_NEW_FORMAT &&
           size == 0)
        continue;
    return (sf_count_t)(size / frame_size);
}

void mp3_close(recording *source) {
    mpg123_delete(source->mp3);
}
