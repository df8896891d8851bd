/* What the commands of `phosphor` share. */
#ifndef TOOLS_CLI_COMMAND_H
#define TOOLS_CLI_COMMAND_H

#include "packer/packer.h"

enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_BAD_USAGE };

/** The platforms that a game ships to. It ends with NULL. */
extern const char *const command_targets[];

typedef struct command {
    const char *name;
    const char *usage;   /**< What follows the name. */
    const char *summary; /**< NULL for a command that only the build uses. */
    int (*run)(const struct command *self, GStrv arguments);
} command;

/** `arguments` starts with the command's name and ends with NULL. Gives the exit status. */
typedef int command_runner(const command *self, GStrv arguments);
command_runner command_new, command_run, command_export, command_pack, command_check,
    command_preview, command_texts, command_edit, command_engine, command_relay, command_link;

/** Reads `options`, and gives the other arguments, of which there must be from `least` to `most`.
 *  They, and the values called FILE, DIR or PROGRAM, come out as common/path.h describes.
 *  NULL if the usage is wrong, which has been reported. It handles --help, and then exits. */
GStrv command_parse(const command *self, GStrv arguments, const GOptionEntry *options, guint least,
                    guint most);

/** The entry of command_targets that `name` spells in any case; or NULL, which has been reported.
 */
const char *command_target(const command *self, const char *name);

/** Reports wrong usage, and gives its status. */
int command_misused(const command *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/** Reports and frees `error`, and gives the status for bad input. */
int command_failed(GError *error);

/** Runs the packer, showing progress if it takes long. */
packed_game *command_run_packer(packer_request request);

/** Prints the mistakes, and the warnings if asked. Gives whether there is a pack. */
bool command_report(const packed_game *game, bool warnings);

/** For a command that is of no use without the game's C. False if that could not be read, which has
 *  been reported. */
bool command_has_read_code(const packed_game *game);

/** Refuses an `output` that is the same file as `input`. */
bool command_check_output(const char *output, const char *input, GError **error);

#endif
