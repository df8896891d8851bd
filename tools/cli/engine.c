/* `phosphor engine`, and `phosphor link`, through which cmake/Game.cmake links for other targets.
 */
#include "builder/engine.h"
#include "builder/home.h"
#include "builder/link.h"
#include "cli/command.h"

#include <stdio.h>

int command_engine(const command *self, GStrv arguments) {
    g_autofree char *copy = NULL;
    gboolean development = false;
    const GOptionEntry options[] = {
        {"development", 0, 0, G_OPTION_ARG_NONE, &development, "The one with checks and debug keys",
         NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &copy, "Copy it to this folder", "DIR"},
        {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 1, 1);
    const char *target = rest ? command_target(self, rest[0]) : NULL;
    if (!target) return STATUS_BAD_USAGE;
    GError *error = NULL;
    g_autofree char *home = home_folder(&error);
    g_autofree char *engine = home ? engine_find(home, target, !development, &error) : NULL;
    if (!engine || (copy && !engine_copy(engine, copy, &error))) return command_failed(error);
    if (!copy) puts(engine);
    return STATUS_DONE;
}

/* The arguments are fixed, and end with CMake's own link command. */
int command_link(const command *self, GStrv arguments) {
    enum { TARGET = 1, MODE, ENGINE, NAME, PROJECT, PACK, COMPILER };
    if (g_strv_length(arguments) <= COMPILER)
        return command_misused(self, "an argument is missing");
    g_autoptr(GPtrArray) inputs = texts_new();
    link_request request = {arguments[NAME], arguments[PROJECT], arguments[PACK], inputs, NULL};
    for (char **word = arguments + COMPILER + 1; *word; word++) {
        if (g_str_equal(*word, "-o") && word[1])
            request.program = *++word;
        else
            words_add(inputs, WORDS(*word));
    }
    if (!request.program) return command_misused(self, "the command has no -o");
    GError *error = NULL;
    build_mode mode = g_str_equal(arguments[MODE], "release") ? MODE_RELEASE : MODE_DEVELOPMENT;
    g_autoptr(toolchain) tools = toolchain_open(arguments[TARGET], mode, arguments[ENGINE], &error);
    if (!tools) return command_failed(error);
    g_autoptr(GString) output = g_string_new(NULL);
    bool linked = link_program(tools, &request, output);
    fputs(output->str, stderr);
    return linked ? STATUS_DONE : STATUS_BAD_INPUT;
}
