#include "cli/command.h"
#include "common/suggest.h"
#include "common/system.h"

#include <stdio.h>
#include <string.h>

static const command commands[] = {
    {"new", "DIR [--template blank|shooter|platformer|topdown|cards]",
     "Start a game in a new folder", command_new},
    {"run", "[DIR] [--sanitize] [--gdb] [-- GAME FLAGS]", "Build a game and play it", command_run},
    {"export", "linux|dos|web|windows [DIR] -o OUT.zip", "Make a zip that is ready to upload",
     command_export},
    {"pack", "[DIR] -o OUT.pak", "Pack the assets alone, for a game's --pack", command_pack},
    {"check", "[DIR|FILE]", "Report every mistake in the assets", command_check},
    {"preview", "FILE -o OUT [--frame N] [--level NAME] [--no-objects] [--dos]",
     "Save an asset as the game will show or play it, as PNG or WAV", command_preview},
    {"texts", "[DIR] -o OUT.pot|OUT.csv", "List the texts that there are to translate",
     command_texts},
    {"edit", "[DIR|LEVEL FILE]", "Open the level editor", command_edit},
    {"engine", "linux|dos|web|windows [--development] [-o DIR]",
     "Build a target's engine, if this machine lacks it, and say where it is", command_engine},
    {"relay", "[--listen ADDRESS:PORT]", "Join online players by the codes of their rooms",
     command_relay},
    {"link", "TARGET MODE ENGINE NAME PROJECT PACK COMMAND...", NULL, command_link},
};

static void show_usage(FILE *to) {
    fputs("usage: phosphor COMMAND [ARGUMENTS]\n\n", to);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (commands[i].summary)
            fprintf(to, "  %s %s\n      %s.\n", commands[i].name, commands[i].usage,
                    commands[i].summary);
    fputs("\n`phosphor COMMAND --help` lists a command's options; `phosphor --version` gives the "
          "version.\n",
          to);
}

static int dispatch(GStrv arguments) {
    const char *names[G_N_ELEMENTS(commands) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(arguments[0], commands[i].name) == 0)
            return commands[i].run(&commands[i], arguments);
        names[i] = commands[i].name;
    }
    g_autofree char *advice = suggest_advice(arguments[0], names);
    fprintf(stderr, "phosphor: \"%s\" is not a command; %s\n", arguments[0], advice);
    return STATUS_BAD_USAGE;
}

int main(int given_count G_GNUC_UNUSED, char **given) {
    g_auto(GStrv) argv = system_start(given);
    guint argc = g_strv_length(argv);
    if (argc < 2) {
        show_usage(stderr);
        return STATUS_BAD_USAGE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("phosphor " PHOSPHOR_VERSION);
        return STATUS_DONE;
    }
    if (!g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, argv[1]))
        return dispatch(argv + 1);
    if (argc > 2) return dispatch((char *[]){argv[2], "--help", NULL});
    show_usage(stdout);
    return STATUS_DONE;
}
