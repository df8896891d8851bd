#include "builder/build.h"
#include "builder/itch.h"
#include "builder/link.h"
#include "cli/command.h"
#include "cli/fit.h"
#include "common/source.h"
#include "packer/files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

/* Entries get a fixed date, in 2000, so that one game gives one zip. */
enum { ZIP_DATE = (2000 - 1980) << 9 | 1 << 5 | 1 };

/* libzip's own choice, 9, takes twice as long to save a five-hundredth. */
enum { ZIP_EFFORT = 6 };

static bool append_file(GString *text, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    if (!bytes) return false;
    g_string_append_len(text, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_string_append_c(text, '\n');
    return true;
}

static bool write_for_any_system(const char *path, GString *text, GError **error) {
    g_string_replace(text, "\r", "", 0);
    g_string_replace(text, "\n", "\r\n", 0);
    return files_replace(path, text->str, text->len, error);
}

static bool write_notices(const game_build *build, const char *target, const char *stage,
                          GError **error) {
    g_autofree char *license = path_join(build->tools->home, "LICENSE");
    g_autofree char *common = g_strconcat(build->tools->home, "/cmake/notices/all.txt", NULL);
    g_autofree char *own = g_strconcat(build->tools->home, "/cmake/notices/", target, ".txt", NULL);
    g_autofree char *path = path_join(stage, "NOTICES.TXT");
    g_autoptr(GString) text = g_string_new("This game is made with the Phosphor engine.\n\n");
    if (!append_file(text, license, error) || !append_file(text, common, error) ||
        (source_exists(own) && !append_file(text, own, error)))
        return false;
    return write_for_any_system(path, text, error);
}

/* Adds the files of cmake/dos, which help a player to start the game. */
static bool write_dos_help(const game_build *build, const char *stage, GError **error) {
    g_autofree char *program = g_path_get_basename(build->program);
    for (const char *const *name = WORDS("dosbox.conf", "README.TXT"); *name; name++) {
        /* A project's CMakeLists.txt may install its own. */
        g_autofree char *own = files_find(stage, *name);
        if (own) continue;
        g_autofree char *from = path_join(build->tools->home, "cmake", "dos", *name);
        g_autofree char *to = path_join(stage, *name);
        g_autoptr(GString) text = g_string_new(NULL);
        if (!append_file(text, from, error)) return false;
        g_string_replace(text, "@PROGRAM@", program, 0);
        if (!write_for_any_system(to, text, error)) return false;
    }
    return true;
}

static bool add_entry(zip_t *zip, const char *path, const char *name, bool is_program) {
    zip_source_t *source = zip_source_file(zip, path, 0, 0);
    zip_int64_t index = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    bool runs = is_program || (!SYSTEM_IS_WINDOWS && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE));
    zip_uint32_t mode = S_IFREG | (runs ? 0755 : 0644);
    return zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, ZIP_EFFORT) == 0 &&
           zip_file_set_dostime(zip, (zip_uint64_t)index, 0, ZIP_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            mode << 16) == 0;
}

/* Windows has no permission to run a file, so the zip is told which is the program. */
static bool write_zip(const game_build *build, const char *stage, const GPtrArray *files,
                      const char *output, GError **error) {
    int code = 0;
    zip_t *zip = zip_open(output, ZIP_CREATE | ZIP_TRUNCATE, &code);
    bool added = zip;
    g_autofree char *program = g_path_get_basename(build->program);
    bool is_linked = g_strv_contains(WORDS("linux", "windows"), build->target);
    for (guint i = 0; added && i < files->len; i++) {
        const char *name = path_under(files->pdata[i], stage);
        added = add_entry(zip, files->pdata[i], name, is_linked && strcmp(name, program) == 0);
    }
    if (added && zip_close(zip) == 0) return true;
    zip_error_t cause;
    zip_error_init_with_code(&cause, code);
    mistake(error, output, 0, "this cannot be written: %s; check the folder and its free space",
            zip ? zip_strerror(zip) : zip_error_strerror(&cause));
    zip_error_fini(&cause);
    if (zip) zip_discard(zip);
    return false;
}

/* A game is weighed before its code is built, which may mean installing packages, and again when
 * the size of that code is known. */
static bool check_fit(const game_build *build, bool with_code, GError **error) {
    if (strcmp(build->target, "dos") != 0) return true;
    g_autoptr(GBytes) pack = source_read(build->pack, error);
    g_autoptr(GBytes) program = pack && with_code ? source_read(build->program, error) : NULL;
    return pack && (program || !with_code) &&
           fit_dos(build->project, pack, program ? dos_program_memory(program) : 0, error);
}

static void warn_about_itch(const char *stage, const GPtrArray *files, const char *output) {
    g_autoptr(GPtrArray) warnings = itch_warnings(stage, files);
    for (guint i = 0; i < warnings->len; i++)
        fprintf(stderr, "warning: %s: %s\n", output, (const char *)warnings->pdata[i]);
}

static bool export_game(const char *project, const char *target, const char *output,
                        GError **error) {
    g_autoptr(game_build) build = build_open(project, target, MODE_RELEASE, error);
    if (!build || !build_assets(build, error) || !check_fit(build, false, error) ||
        !build_code(build, BUILD_PROGRAM, error) || !check_fit(build, true, error))
        return false;
    g_autofree char *stage = path_join(build->generated, "stage");
    if (!build_stage(build, stage, error)) return false;
    if (!write_notices(build, target, stage, error)) return false;
    if (strcmp(target, "dos") == 0 && !write_dos_help(build, stage, error)) return false;
    g_autoptr(GPtrArray) mistakes = texts_new();
    g_autoptr(GPtrArray) files = files_under(stage, NULL, mistakes);
    if (mistakes->len > 0) return mistake(error, stage, 0, "%s", (char *)mistakes->pdata[0]);
    if (strcmp(target, "web") == 0) warn_about_itch(stage, files, output);
    /* libzip would put a file in place of a link, and does not wait for the disk. */
    g_autofree char *draft = g_strconcat(stage, ".zip", NULL);
    g_autoptr(GBytes) zip =
        write_zip(build, stage, files, draft, error) ? source_read(draft, error) : NULL;
    return zip && files_replace(output, g_bytes_get_data(zip, NULL), g_bytes_get_size(zip), error);
}

int command_export(const command *self, GStrv arguments) {
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The zip to write", "FILE"}, {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 1, 2);
    const char *target = rest ? command_target(self, rest[0]) : NULL;
    if (!target) return STATUS_BAD_USAGE;
    if (!output) return command_misused(self, "say where the zip goes, with -o");
    if (!FILE_ENDS_IN(output, "zip"))
        return command_misused(self, "\"%s\" does not end in .zip", output);
    const char *project = rest[1] ? rest[1] : ".";
    GError *error = NULL;
    if (!export_game(project, target, output, &error)) return command_failed(error);
    printf("Wrote %s\n", output);
    return STATUS_DONE;
}
