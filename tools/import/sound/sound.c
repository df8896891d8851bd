#include "import/sound/sound.h"

#include "common/ini.h"
#include "common/source.h"
#include "import/sound/options.h"
#include "import/sound/render.h"
#include "import/sound/reshape.h"
#include "import/sound/stream.h"

#include <math.h>
#include <string.h>

enum { DEFAULT_RATE = 44100, DOS_RATE = 11025, MAX_MUSIC_LOOPS_PER_SECOND = 20 };

bool sound_has_extension(const char *path) {
    return FILE_ENDS_IN(path, SOUND_ENDINGS);
}

void sound_asset_free(sound_asset *asset) {
    g_ptr_array_unref(asset->parts);
    g_free(asset);
}

static bool check_music_loop(const char *path, const ph_sound_header *header, GError **error) {
    uint32_t shortest = MAX(header->rate / MAX_MUSIC_LOOPS_PER_SECOND, PH_STREAM_SHORTEST_LOOP);
    return header->loop_end - header->loop_start >= shortest ||
           mistake(error, path, 0,
                   "music has to last, and loop over, %u ms or more; make it a sound",
                   shortest * 1000 / header->rate);
}

/* Encoding an Ogg again would lose quality, so one that needs no change is kept as it is. */
static bool keep_vorbis_if_possible(recording *source, const sound_options *options,
                                    GPtrArray **parts, GError **error) {
    const SF_INFO *info = &source->info;
    if (info->format != (SF_FORMAT_OGG | SF_FORMAT_VORBIS) || info->channels > 2 ||
        info->samplerate > PH_SOUND_HIGHEST_RATE || info->frames <= 0 || options->crossfade > 0)
        return true;
    ph_sound_header header = {.rate = (uint32_t)info->samplerate,
                              .channels = (uint32_t)info->channels,
                              .frames = (uint32_t)info->frames};
    if (!sound_options_apply(options, source->path, &header, error) ||
        !check_music_loop(source->path, &header, error))
        return false;
    *parts = stream_keep_vorbis(source, &header);
    return true;
}

static bool prepare(const recording *source, const sound_options *options, sound_target target,
                    clip *sound, GError **error) {
    if (!recording_decode(source, target == SOUND_FOR_DOS ? 1 : 2, sound, error) ||
        !sound_options_apply(options, source->path, &sound->header, error))
        return false;
    uint32_t blend = (uint32_t)lround(options->crossfade * sound->header.rate / 1000);
    if (blend && !clip_crossfade(sound, blend))
        return mistake(error, source->path, 0,
                       "the loop is too short for a crossfade of %g ms; ask for half its length or "
                       "less",
                       options->crossfade);
    const char *failure = clip_resample(sound, target == SOUND_FOR_DOS ? DOS_RATE : DEFAULT_RATE);
    if (failure)
        return mistake(error, source->path, 0,
                       "the rate cannot be changed (%s); export it at 44100 Hz", failure);
    return !options->music || check_music_loop(source->path, &sound->header, error);
}

static GPtrArray *resident_parts(const clip *sound) {
    size_t frames = sound->header.frames, channels = sound->header.channels;
    size_t size = sizeof sound->header + frames * channels * sizeof(int16_t);
    ph_sound_header *chunk = g_malloc(size);
    *chunk = sound->header;
    int16_t *to = (int16_t *)(chunk + 1);
    for (size_t channel = 0; channel < channels; channel++)
        for (size_t i = 0; i < frames; i++) *to++ = sound->samples[i * channels + channel];
    GPtrArray *parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(parts, g_bytes_new_take(chunk, size));
    return parts;
}

static GPtrArray *make_parts(recording *source, const sound_options *options, sound_target target,
                             GError **error) {
    GPtrArray *parts = NULL;
    if (options->music && target != SOUND_FOR_DOS &&
        !keep_vorbis_if_possible(source, options, &parts, error))
        return NULL;
    if (parts) return parts;
    g_auto(clip) sound = {0};
    if (!prepare(source, options, target, &sound, error)) return NULL;
    if (!options->music) return resident_parts(&sound);
    parts = target == SOUND_FOR_DOS ? stream_encode_scaled(&sound) : stream_encode_vorbis(&sound);
    if (!parts)
        mistake(error, source->path, 0, "the music cannot be encoded; export it as Ogg Vorbis");
    return parts;
}

sound_asset *sound_decode(const char *path, GBytes *bytes, sound_target target, GError **error) {
    bool is_module = FILE_ENDS_IN(path, MODULE_ENDINGS);
    g_autoptr(GBytes) readable = (is_module ? render_module : render_chain)(path, bytes, error);
    g_autoptr(recording) source = readable ? recording_open(path, readable, error) : NULL;
    g_autofree char *sidecar = sound_sidecar_of(path);
    sound_options options = {
        .music = is_module, .volume = 1, .crossfade = is_module ? MODULE_BLEND_MILLISECONDS : 0};
    if (!source || !sound_options_read(source, sidecar, &options, error)) return NULL;
    GPtrArray *parts = make_parts(source, &options, target, error);
    if (!parts) return NULL;
    sound_asset *asset = g_new(sound_asset, 1);
    *asset = (sound_asset){options.music, options.music ? PH_CHUNK_STREAM : PH_CHUNK_SOUND, parts};
    return asset;
}

sound_asset *sound_import(const char *path, sound_target target, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    return bytes ? sound_decode(path, bytes, target, error) : NULL;
}
