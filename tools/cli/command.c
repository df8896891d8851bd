#include "cli/command.h"

#include "common/path.h"
#include "common/source.h"
#include "common/suggest.h"
#include "common/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const command_targets[] = {"linux", "dos", "web", "windows", NULL};

int command_misused(const command *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "phosphor %s: %s\nusage: phosphor %s %s\n", self->name, fault, self->name,
            self->usage);
    return STATUS_BAD_USAGE;
}

const char *command_target(const command *self, const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (const char *const *target = command_targets; *target; target++)
        if (strcmp(*target, lower) == 0) return *target;
    g_autofree char *advice = suggest_advice(lower, command_targets);
    command_misused(self, "\"%s\" is not a target; %s", name, advice);
    return NULL;
}

int command_failed(GError *error) {
    fprintf(stderr, "%s\n", error->message);
    g_error_free(error);
    return STATUS_BAD_INPUT;
}

static void show_help(const command *self, const GOptionEntry *options) {
    printf("usage: phosphor %s %s\n\n%s.\n%s", self->name, self->usage, self->summary,
           options->long_name ? "\n" : "");
    for (; options->long_name; options++) {
        g_autofree char *form = g_strdup_printf(
            "%c%c%c --%s %s", options->short_name ? '-' : ' ',
            options->short_name ? options->short_name : ' ', options->short_name ? ',' : ' ',
            options->long_name, options->arg_description ? options->arg_description : "");
        printf("  %-22s %s\n", form, options->description);
    }
}

/* On Windows a path may be typed with backslashes, and in any case. */
static void take_path(char **path) {
    if (!SYSTEM_IS_WINDOWS || !*path || !**path) return;
    char *stored = source_like_each("", path_from_system(*path));
    if (!stored) return;
    g_free(*path);
    *path = stored;
}

static void take_paths(const GOptionEntry *options, GStrv rest) {
    for (; *rest; rest++) take_path(rest);
    for (; options->long_name; options++) {
        const char *const sorts[] = {"FILE", "DIR", "PROGRAM", NULL};
        if (!options->arg_description || !g_strv_contains(sorts, options->arg_description))
            continue;
        if (options->arg == G_OPTION_ARG_FILENAME) take_path(options->arg_data);
        if (options->arg != G_OPTION_ARG_FILENAME_ARRAY) continue;
        for (GStrv each = *(GStrv *)options->arg_data; each && *each; each++) take_path(each);
    }
}

GStrv command_parse(const command *self, GStrv arguments, const GOptionEntry *options, guint least,
                    guint most) {
    g_auto(GStrv) rest = NULL;
    gboolean help = false;
    const GOptionEntry common[] = {
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help, NULL, NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest, NULL, NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, false);
    g_option_context_add_main_entries(context, options, NULL);
    g_option_context_add_main_entries(context, common, NULL);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) copy = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &copy, &error)) {
        command_misused(self, "%s", error->message);
        return NULL;
    }
    if (help) {
        show_help(self, options);
        exit(STATUS_DONE);
    }
    if (!rest) rest = g_strdupv((char *[]){NULL});
    take_paths(options, rest);
    guint count = g_strv_length(rest);
    if (count >= least && count <= most) return g_steal_pointer(&rest);
    if (count < least)
        command_misused(self, "an argument is missing");
    else
        command_misused(self, "\"%s\" is one argument too many; quote a path that has spaces",
                        rest[most]);
    return NULL;
}

bool command_report(const packed_game *game, bool warnings) {
    for (guint i = 0; warnings && i < game->warnings->len; i++)
        fprintf(stderr, "warning: %s\n", (const char *)game->warnings->pdata[i]);
    for (guint i = 0; i < game->mistakes->len; i++)
        fprintf(stderr, "%s\n", (const char *)game->mistakes->pdata[i]);
    return game->pack;
}

bool command_has_read_code(const packed_game *game) {
    if (game->unread) fprintf(stderr, "%s\n", game->unread);
    return !game->unread;
}

bool command_check_output(const char *output, const char *input, GError **error) {
    return !is_same_file(system_status(output), system_status(input)) ||
           mistake(error, output, 0,
                   "the output would replace one of its own sources; give -o "
                   "another name");
}
