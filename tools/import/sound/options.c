#include "import/sound/options.h"

#include "common/ini.h"
#include "common/path.h"
#include "common/source.h"
#include "import/font/font.h"
#include "import/sound/tags.h"
#include "import/sprite/sprite.h"

#include <math.h>
#include <phosphor/log.h>
#include <string.h>

enum { MUSIC_FROM_SECONDS = 10 }; /* seconds */

char *sound_sidecar_of(const char *path) {
    g_autofree char *whole_name = g_strconcat(path, ".", NULL);
    char *sidecar = ini_beside(whole_name);
    if (sidecar) return sidecar;
    g_autofree char *shared = ini_beside(path);
    if (!shared) return NULL;
    /* Beside boom.png and boom.wav, boom.ini is the picture's; likewise a font's. */
    int stem = (int)(strlen(shared) - strlen("ini"));
    for (const char *const *ending = INI_WORDS(SPRITE_ENDINGS, FONT_ENDINGS); *ending; ending++) {
        g_autofree char *wanted = g_strdup_printf("%.*s%s", stem, shared, *ending);
        g_autofree char *picture = source_like(wanted);
        g_autofree char *description = picture ? ini_beside(picture) : NULL;
        if (description) return NULL;
    }
    return g_steal_pointer(&shared);
}

/* The nearest folder with one of these names decides, and otherwise the length does. Folders above
 * `assets` do not count, and outside a project only the file's own folder does. */
static bool is_music(const recording *source, bool is_song) {
    g_autofree char *path = path_full(source->path, NULL);
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    bool in_project = g_strv_contains((const char *const *)names, "assets");
    for (int i = (int)g_strv_length(names) - 2; i > 0 && strcmp(names[i], "assets") != 0; i--) {
        if (ini_word_index(names[i], INI_WORDS("music", "musics", "song", "songs", "bgm")) >= 0)
            return true;
        if (ini_word_index(names[i], INI_WORDS("sound", "sounds", "sfx", "effects")) >= 0)
            return false;
        if (!in_project) break;
    }
    return is_song ||
           source->info.frames >= (sf_count_t)MUSIC_FROM_SECONDS * source->info.samplerate;
}

/* A tag is a number of frames, or a time such as 12.5 or 1:02.5. */
static bool read_tag(const recording *source, const GPtrArray *tags, const char *name,
                     int64_t *frames, GError **error) {
    const char *text = tags_find(tags, name);
    if (!text) return true;
    if (!g_regex_match_simple("^([0-9]+:){0,2}[0-9]{1,10}(\\.[0-9]+)?$", text, 0, 0))
        return mistake(error, source->path, 0,
                       "the %s tag is not a number of samples or a time; correct it, or give "
                       "loop_start and loop_end in a sidecar",
                       name);
    g_auto(GStrv) parts = g_strsplit(text, ":", -1);
    double value = 0;
    for (char **part = parts; *part; part++) value = value * 60 + g_ascii_strtod(*part, NULL);
    if (strpbrk(text, ":.")) value *= source->info.samplerate;
    *frames = llround(MIN(value, UINT32_MAX));
    return true;
}

/* Editors leave old marks in a file that has been trimmed, and it may never be looped. */
static void fit_marks(const recording *source, sound_options *options) {
    int64_t frames = source->info.frames, end = options->loop_end ? options->loop_end : frames;
    bool start_fits = options->loop_start < MIN(end, frames);
    /* Programs disagree by one about whether the last frame is counted. */
    if (frames > 0 && (!start_fits || end > frames + 1))
        ph_log(PH_LOG_WARNING,
               "%s: the loop marked from sample %lld to %lld does not lie within the recording's "
               "%lld, so %s; give loop_start and loop_end in a sidecar",
               source->path, (long long)options->loop_start, (long long)end, (long long)frames,
               start_fits ? "it runs to the end" : "all of it loops");
    if (!start_fits) options->loop_start = 0;
    if (!start_fits || end > frames) options->loop_end = 0;
}

static bool read_marks(const recording *source, sound_options *options, GError **error) {
    SF_INSTRUMENT instrument = {0};
    if (sf_command(source->file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) &&
        instrument.loop_count > 0 && instrument.loops[0].end > instrument.loops[0].start + 1) {
        options->loop_start = instrument.loops[0].start;
        options->loop_end = instrument.loops[0].end;
        int mode = instrument.loops[0].mode;
        if (mode == SF_LOOP_BACKWARD || mode == SF_LOOP_ALTERNATING)
            ph_log(PH_LOG_WARNING,
                   "%s: the loop is marked to play backwards, and will play forwards; write it out "
                   "as it should sound, or give loop_start and loop_end in a sidecar",
                   source->path);
    }
    g_autoptr(GPtrArray) tags = tags_read(source);
    int64_t length = 0;
    if (!read_tag(source, tags, "LOOPSTART", &options->loop_start, error) ||
        !read_tag(source, tags, "LOOPEND", &options->loop_end, error) ||
        !read_tag(source, tags, "LOOPLENGTH", &length, error))
        return false;
    if (length) options->loop_end = options->loop_start + length;
    fit_marks(source, options);
    return true;
}

static bool read_sidecar(const ini_section *top, sound_options *options, GError **error) {
    int kind = options->music, start = 0, end = 0;
    double percent = 100;
    if (!ini_check_keys(top, INI_WORDS("kind", "volume", "loop_start", "loop_end", "crossfade"),
                        error) ||
        !ini_get_choice(top, "kind", INI_WORDS("sound", "music"), &kind, error) ||
        !ini_get_number(top, "volume", 0, 100.0 * PH_SOUND_LOUDEST / PH_ONE, &percent, error) ||
        !ini_get_int(top, "loop_start", 0, INT32_MAX, &start, error) ||
        !ini_get_int(top, "loop_end", 1, INT32_MAX, &end, error) ||
        !ini_get_number(top, "crossfade", 0, 60000, &options->crossfade, error))
        return false;
    if (percent > 0 && percent <= 2)
        return ini_refuse(ini_find(top, "volume"), error, "give a percentage, such as 50 for half");
    if (options->crossfade > 0 && options->crossfade < 1)
        return ini_refuse(ini_find(top, "crossfade"), error, "give milliseconds, such as 100");
    options->music = kind;
    options->volume = percent / 100;
    options->loop_start = start;
    options->loop_end = end;
    return true;
}

bool sound_options_read(const recording *source, const char *sidecar, sound_options *options,
                        GError **error) {
    options->music = is_music(source, options->music);
    if (!sidecar) return read_marks(source, options, error);
    g_autoptr(ini_file) ini = ini_load(sidecar, error);
    if (!ini || !ini_check_sections(ini, INI_WORDS("sound", "music"), error)) return false;
    ini_top(ini, "music");
    const ini_section *top = ini_top(ini, "sound");
    if (!read_sidecar(top, options, error)) return false;
    return ini_find(top, "loop_start") || ini_find(top, "loop_end") ||
           read_marks(source, options, error);
}

bool sound_options_apply(const sound_options *options, const char *path, ph_sound_header *header,
                         GError **error) {
    int64_t end = options->loop_end ? options->loop_end : header->frames;
    if (options->loop_start >= end || end > header->frames)
        return mistake(error, path, 0,
                       "the loop from sample %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
                       " does not lie within the recording's %u; give loop_start and loop_end in a "
                       "sidecar",
                       options->loop_start, end, header->frames);
    header->loop_start = (uint32_t)options->loop_start;
    header->loop_end = (uint32_t)end;
    header->volume = (ph_fix)lround(options->volume * PH_ONE);
    return true;
}
