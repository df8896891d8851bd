#include "builder/build.h"
#include "builder/home.h"
#include "cli/command.h"
#include "common/regex.h"
#include "common/source.h"
#include "common/suggest.h"
#include "packer/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct new_game {
    const char *folder;
    char *title, *target, *saves_folder;
} new_game;

/* The name that a game keeps for its saves whatever it is called later. The random part tells it
 * from every other game, and from other programs' folders. DOS goes by that part alone. */
static char *saves_folder_of(const char *target) {
    g_autofree char *readable = g_strdelimit(g_strndup(target, 40), "_", '-');
    return g_strdup_printf("%s-%08x%04x", readable, g_random_int(), g_random_int() >> 16);
}

/* Replaces the text that follows each match of `before`, up to one of `ends`. */
static void replace_after(GString *text, const char *before, const char *ends, const char *with) {
    g_autoptr(GRegex) pattern = g_regex_new(before, G_REGEX_MULTILINE | REGEX_BYTES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(pattern, text->str, 0, &match)) return;
    g_match_info_fetch_pos(match, 0, NULL, &start);
    g_string_erase(text, start, (gssize)strcspn(text->str + start, ends));
    g_string_insert(text, start, with);
}

static void give_names(GString *text, const char *file, const new_game *game) {
    if (strcmp(file, "CMakeLists.txt") == 0) {
        replace_after(text, "^project\\(", " )", game->target);
        replace_after(text, "^phosphor_add_game\\(", " )", game->target);
    } else if (strcmp(file, "game.ini") == 0) {
        g_autofree char *quoted = g_strdup_printf("\"%s\"", game->title);
        replace_after(text, "^title *= *", "\n",
                      strpbrk(game->title, ";#\"'") ? quoted : game->title);
        g_string_append_printf(text,
                               "; Players' saves go by this name. Keep it, and give a copy that "
                               "becomes another game a new one.\nfolder = %s\n",
                               game->saves_folder);
    }
}

static bool write_file(const new_game *game, const char *name, const GString *text,
                       GError **error) {
    g_autofree char *path = path_join(game->folder, name);
    g_autofree char *folder = path_folder(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return mistake(error, folder, 0, "the folder cannot be made: %s; choose another place",
                       g_strerror(errno));
    return files_replace(path, text->str, text->len, error);
}

static bool is_build_folder(const char *path, int depth) {
    return depth == 1 && g_str_has_suffix(path, "/build");
}

static bool copy_template(const char *from, const new_game *game, GError **error) {
    g_autoptr(GPtrArray) mistakes = texts_new();
    g_autoptr(GPtrArray) files = files_under(from, is_build_folder, mistakes);
    if (mistakes->len > 0) return mistake(error, from, 0, "%s", (char *)mistakes->pdata[0]);
    for (guint i = 0; i < files->len; i++) {
        const char *name = (const char *)files->pdata[i] + strlen(from) + 1;
        g_autoptr(GBytes) bytes = source_read(files->pdata[i], error);
        if (!bytes) return false;
        g_autoptr(GString) text =
            g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
        give_names(text, name, game);
        if (!write_file(game, name, text, error)) return false;
    }
    g_autofree char *ignored = files_find(game->folder, ".gitignore");
    g_autoptr(GString) rule = g_string_new("build/\n");
    return ignored || write_file(game, ".gitignore", rule, error);
}

/* Hidden entries, such as a new repository's .git, do not count. */
static bool check_empty(const char *folder, GError **error) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    bool taken = !entries && g_file_test(folder, G_FILE_TEST_EXISTS);
    for (const char *name; entries && (name = g_dir_read_name(entries));) taken |= name[0] != '.';
    return !taken ||
           mistake(error, folder, 0, "there are files here already; give a new or empty folder");
}

static GPtrArray *list_templates(const char *folder) {
    GPtrArray *names = texts_new();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        g_ptr_array_add(names, g_strdup(name));
    texts_sort_unique(names);
    g_ptr_array_add(names, NULL);
    return names;
}

static int create(const char *folder, const char *template) {
    g_autofree char *full = path_full(folder, NULL);
    g_autofree char *name = g_filename_display_basename(full);
    /* Thirty characters of any script fit a title. */
    g_autofree char *title = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 30));
    g_autofree char *target = build_name_for(title);
    g_autofree char *saves_folder = saves_folder_of(target);
    new_game game = {folder, g_strdelimit(title, "\r\n", ' '), target, saves_folder};
    GError *error = NULL;
    if (!path_check_new(folder, &error) || !check_empty(folder, &error) ||
        !copy_template(template, &game, &error))
        return command_failed(error);
    g_autofree char *quoted =
        SYSTEM_IS_WINDOWS ? g_strconcat("\"", folder, "\"", NULL) : g_shell_quote(folder);
    bool plain = g_regex_match_simple("^[A-Za-z0-9_./:-]+$", folder, REGEX_BYTES, 0);
    printf("Made %s. To play it: phosphor run %s\n", title, plain ? folder : quoted);
    return STATUS_DONE;
}

int command_new(const command *self, GStrv arguments) {
    g_autofree char *chosen = NULL;
    const GOptionEntry options[] = {{"template", 't', 0, G_OPTION_ARG_FILENAME, &chosen,
                                     "The game to start from; blank by default", "NAME"},
                                    {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 1, 1);
    if (!rest) return STATUS_BAD_USAGE;
    if (!rest[0][0]) return command_misused(self, "the folder's name is empty");
    GError *error = NULL;
    g_autofree char *home = home_folder(&error);
    if (!home) return command_failed(error);
    g_autofree char *templates = path_join(home, "templates");
    g_autoptr(GPtrArray) list = list_templates(templates);
    const char *const *known = (const char *const *)list->pdata;
    g_autofree char *name = g_ascii_strdown(chosen ? chosen : "blank", -1);
    if (!g_strv_contains(known, name)) {
        g_autofree char *advice = suggest_advice(name, known);
        return command_misused(self, "\"%s\" is not a template; %s", name, advice);
    }
    g_autofree char *template = path_join(templates, name);
    return create(rest[0], template);
}
