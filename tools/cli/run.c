#include "cli/build.h"
#include "cli/command.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

int command_run(const command *self, GStrv arguments) {
    guint own = 0;
    while (arguments[own] && strcmp(arguments[own], "--") != 0) own++;
    g_autofree char **ours = g_new0(char *, own + 1);
    memcpy(ours, arguments, own * sizeof *ours);
    g_auto(GStrv) rest = command_parse(self, ours, (GOptionEntry[]){{0}}, 0, 1);
    if (!rest) return STATUS_BAD_USAGE;

    GError *error = NULL;
    g_autoptr(game_build) build = build_prepare(rest[0] ? rest[0] : ".", "linux", false, &error);
    if (!build || !build_game(build, &error)) return command_failed(error);

    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_ptr_array_add(words, build->program);
    for (guint i = own; arguments[i]; i++)
        if (i > own) g_ptr_array_add(words, arguments[i]);
    g_ptr_array_add(words, NULL);
    execv(build->program, (char **)words->pdata);
    mistake(&error, build->program, 0, "the game cannot be started: %s; check its folder's rights",
            g_strerror(errno));
    return command_failed(error);
}
