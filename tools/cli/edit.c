#include "builder/home.h"
#include "cli/command.h"
#include "common/path.h"
#include "editor/window.h"

int command_edit(const command *self, GStrv arguments) {
    g_autofree char *given = NULL;
    const GOptionEntry options[] = {{"game", 0, 0, G_OPTION_ARG_FILENAME, &given,
                                     "Play with this built game, and build nothing", "PROGRAM"},
                                    {0}};
    g_auto(GStrv) rest = command_parse(self, arguments, options, 0, 1);
    if (!rest) return STATUS_BAD_USAGE;
    GError *error = NULL;
    g_autofree char *program = home_tool(&error);
    g_autofree char *game = given ? path_full(given, NULL) : NULL;
    if (program &&
        editor_run_window(rest[0] ? rest[0] : ".", (editor_options){program, game}, &error))
        return STATUS_DONE;
    return command_failed(error);
}
