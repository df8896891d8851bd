#include "cli/command.h"

#include "common/suggest.h"

#include <glib/gstdio.h>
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

bool command_check_output(const char *output, const char *input, GError **error) {
    GStatBuf from, to;
    return g_stat(output, &to) != 0 || g_stat(input, &from) != 0 || from.st_ino != to.st_ino ||
           from.st_dev != to.st_dev ||
           mistake(error, output, 0,
                   "the output would replace one of its own sources; give -o "
                   "another name");
}
