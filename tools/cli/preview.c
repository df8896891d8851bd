#include "audio/audio.h"
#include "cli/command.h"
#include "cli/snapshot.h"
#include "common/ini.h"
#include "common/source.h"
#include "common/suggest.h"
#include "gfx/gfx.h"
#include "import/tiled/world.h"
#include "packer/files.h"
#include "packer/import.h"
#include "platform/hosted/hosted.h"
#include "world/level.h"

#include <stdio.h>

typedef struct preview {
    const asset *subject;
    ph_id id;
    const ph_pack *pack;
    const char *output;
    int frame;
    const char *text; /* for a font */
} preview;

/* With no `error`, the engine has logged why it failed. */
typedef bool previewer(preview *job, GError **error);

static bool start_screen(const preview *job, int width, int height) {
    return ph_gfx_start(job->pack, width, snapshot_screen_height(width, height));
}

static void paint_sprite(const void *context, int top) {
    const preview *job = context;
    ph_point pivot = ph_sprite_pivot(job->id, job->frame);
    ph_sprite_draw(job->id, job->frame, pivot.x, pivot.y - top);
}

static bool preview_sprite(preview *job, GError **error) {
    const GArray *frames = g_array_index(job->subject->sheets, art_sheet, 0).frames;
    if ((guint)job->frame >= frames->len)
        return mistake(error, job->subject->path, 0,
                       "there is no frame %d; give a --frame from 0 to %u", job->frame,
                       frames->len - 1);
    const art_frame *frame = &g_array_index(frames, art_frame, job->frame);
    return start_screen(job, frame->width, frame->height) &&
           snapshot_save(job->output, frame->height, paint_sprite, job, error);
}

static void paint_level(const void *context, int top) {
    const preview *job = context;
    ph_level_draw_flat(job->subject->frame.x, job->subject->frame.y + top);
}

static bool preview_level(preview *job, GError **error) {
    int width = MAX(job->subject->frame.width, 1), height = MAX(job->subject->frame.height, 1);
    return start_screen(job, width, height) && ph_level_reserve(job->pack) &&
           ph_level_load(job->id) && snapshot_save(job->output, height, paint_level, job, error);
}

static void paint_text(const void *context, int top) {
    const preview *job = context;
    ph_draw_clear(PH_NAVY);
    int margin = ph_text_line_height(&(ph_text_style){.font = job->id}) / 2;
    ph_text_draw_styled(margin, margin - top, &(ph_text_style){.font = job->id}, "%s", job->text);
}

/* The font's first characters, in rows. */
static char *specimen_of(const asset *font) {
    enum { ROW = 32, MOST = 32 * ROW };
    GBytes *chunk = g_array_index(font->finished->chunks, finished_chunk, 0).bytes;
    const ph_font_header *header = g_bytes_get_data(chunk, NULL);
    const ph_glyph *glyphs = (const ph_glyph *)(header + 1);
    GString *text = g_string_new(NULL);
    for (uint32_t i = 0; i < MIN(header->glyph_count, MOST); i++) {
        if (i > 0 && i % ROW == 0) g_string_append_c(text, '\n');
        g_string_append_unichar(text, MAX(glyphs[i].character, ' '));
    }
    return g_string_free(text, false);
}

static bool preview_font(preview *job, GError **error) {
    g_autofree char *text = specimen_of(job->subject);
    job->text = text;
    if (!start_screen(job, 1, 1)) return false;
    ph_text_style style = {.font = job->id};
    ph_rect size = ph_text_measure(&style, "%s", text);
    int margins = ph_text_line_height(&style);
    return start_screen(job, size.width + margins, size.height + margins) &&
           snapshot_save(job->output, size.height + margins, paint_text, job, error);
}

static bool preview_audio(preview *job, GError **error) {
    (void)error;
    return ph_audio_preview(job->pack, job->id, job->output);
}

static bool show(preview *job, GError **error) {
    static previewer *const previewers[ASSET_BANK + 1] = {[ASSET_SPRITE] = preview_sprite,
                                                          [ASSET_FONT] = preview_font,
                                                          [ASSET_LEVEL] = preview_level,
                                                          [ASSET_RECORDING] = preview_audio,
                                                          [ASSET_SONG] = preview_audio};
    const asset *subject = job->subject;
    if (subject->kind == ASSET_DATA || subject->kind == ASSET_TRANSLATIONS)
        return mistake(error, subject->path, 0,
                       "this has no picture or sound; use `phosphor check`");
    if (!previewers[subject->kind])
        return mistake(error, subject->path, 0,
                       "this only serves other assets; preview a %s that uses it",
                       subject->kind == ASSET_BANK ? "song" : "map");
    if (job->frame > 0 && subject->kind != ASSET_SPRITE)
        return mistake(error, subject->path, 0, "only sprites have frames; leave out --frame");
    for (guint i = 0; i < subject->inputs->len; i++)
        if (!command_check_output(job->output, subject->inputs->pdata[i], error)) return false;
    const char *ending = previewers[subject->kind] == preview_audio ? "wav" : "png";
    if (import_takes(job->output) && !FILE_ENDS_IN(job->output, ending))
        return mistake(error, job->output, 0,
                       "the preview of %s is a .%s file; give -o that ending", subject->path,
                       ending);
    job->id = ph_id_of(subject->spelling);
    return previewers[subject->kind](job, error);
}

/* The index among `names`, which ends with NULL, of the level that is asked for or else the first;
 * or -1 with `error`. */
static int choose_level(const char *path, const GPtrArray *names, const char *wanted,
                        GError **error) {
    const char *const *words = (const char *const *)names->pdata;
    int index = wanted ? ini_word_index(wanted, words) : 0;
    if (!words[0]) {
        mistake(error, path, 0, "this holds no levels to choose from; %s",
                wanted ? "leave out --level" : "add a map to it");
        return -1;
    }
    g_autofree char *advice = index < 0 ? suggest_advice(wanted, words) : NULL;
    if (advice) mistake(error, path, 0, "there is no level \"%s\"; %s", wanted, advice);
    return index;
}

/* The path of a map of a .world, which goes by its file's name with or without the ending. */
static char *map_of_world(const char *path, const char *wanted, GError **error) {
    g_autoptr(GArray) maps = tiled_world_read(path, error);
    if (!maps) return NULL;
    g_autoptr(GPtrArray) names = texts_new();
    for (guint i = 0; i < maps->len; i++) {
        const char *file = g_array_index(maps, tiled_world_map, i).name;
        char *name = g_path_get_basename(file), *dot = strrchr(name, '.');
        if (wanted && (ini_same_word(wanted, file) || ini_same_word(wanted, name)))
            wanted = name;
        else if (dot)
            *dot = '\0';
        g_ptr_array_add(names, name);
    }
    g_ptr_array_add(names, NULL);
    int index = choose_level(path, names, wanted, error);
    const tiled_world_map *map = index < 0 ? NULL : &g_array_index(maps, tiled_world_map, index);
    if (map && map->error) g_propagate_error(error, g_error_copy(map->error));
    return map ? g_strdup(map->path) : NULL;
}

static bool check_label(const packed_game *game, const char *wanted, GError **error) {
    if (!wanted || game->assets->len == 0 || game->focus->error) return true;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < game->assets->len; i++) {
        const asset *next = game->assets->pdata[i];
        if (next->label && strcmp(next->path, game->focus->path) == 0)
            g_ptr_array_add(names, next->label);
    }
    g_ptr_array_add(names, NULL);
    return choose_level(game->focus->path, names, wanted, error) >= 0;
}

int command_preview(const command *self, GStrv arguments) {
    g_autofree char *output = NULL;
    g_autofree char *frame_text = NULL;
    g_autofree char *level = NULL;
    gboolean no_objects = false, for_dos = false;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The PNG or WAV file to write", "FILE"},
        {"frame", 0, 0, G_OPTION_ARG_FILENAME, &frame_text, "A sprite's frame, from 0", "N"},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level, "A level of an LDtk project or a world",
         "NAME"},
        {"no-objects", 0, 0, G_OPTION_ARG_NONE, &no_objects, "Leave out object layers", NULL},
        {"dos", 0, 0, G_OPTION_ARG_NONE, &for_dos, "As under DOS, in 256 colours", NULL},
        {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 1, 1);
    if (!rest) return STATUS_BAD_USAGE;
    if (!output) return command_misused(self, "say where the preview goes, with -o");
    guint64 frame = 0;
    if (frame_text && !g_ascii_string_to_unsigned(frame_text, 10, 0, INT32_MAX, &frame, NULL))
        return command_misused(self, "--frame is \"%s\"; give a number from 0", frame_text);

    GError *error = NULL;
    bool is_world = FILE_ENDS_IN(rest[0], "world");
    g_autofree char *path = is_world ? map_of_world(rest[0], level, &error) : g_strdup(rest[0]);
    if (!path) return command_failed(error);
    const char *label = is_world ? NULL : level;
    g_autofree char *folder = packer_project_of(path);
    g_autoptr(packed_game) game =
        command_run_packer((packer_request){.folder = folder,
                                            .target = for_dos ? "dos" : NULL,
                                            .focus = path,
                                            .label = label,
                                            .preview = true,
                                            .no_objects = no_objects,
                                            .cuts_strip = frame_text});
    if (!check_label(game, label, &error)) return command_failed(error);
    if (!command_report(game, true)) return STATUS_BAD_INPUT;

    ph_hosted_set_pack(g_bytes_get_data(game->pack, NULL), g_bytes_get_size(game->pack));
    ph_pack pack;
    if (!ph_pack_open(&pack, NULL, NULL)) return STATUS_BAD_INPUT;
    preview job = {.subject = game->focus, .pack = &pack, .output = output, .frame = (int)frame};
    bool shown = show(&job, &error);
    ph_pack_close(&pack);
    if (error) return command_failed(error);
    return shown ? STATUS_DONE : STATUS_BAD_INPUT;
}
