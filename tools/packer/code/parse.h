/* Has libclang parse a file of a game.
 *
 * assets.h is written from what the C declares, so the C must be read without it. The first parse
 * goes without, and clang says which names are undeclared. Those that assets.h could supply go into
 * a stand-in for it, and the file is parsed again. An id is a hash of its name, so the stand-in
 * gives each its true value whether or not the asset exists. */
#ifndef TOOLS_PACKER_CODE_PARSE_H
#define TOOLS_PACKER_CODE_PARSE_H

#include "packer/code/headers.h"
#include "packer/code/syntax.h"
#include "packer/code/unit.h"

typedef struct parsed_file {
    const char *path;
    code_unit *unit;
    CXIndex index;
    CXTranslationUnit clang;
    GPtrArray *declarations; /**< The game's own at the top level, as nodes. */
    GHashTable *symbols;
    GArray *errors; /**< of source_line */
} parsed_file;

/** Parses the file, and adds to the unit's mentions. `salvaged` is NULL, or texts to read in place
 * of files, ending with a NULL path. NULL, with a refusal in the unit, if libclang cannot. */
parsed_file *parse_file(code_unit *unit, const char *path, const char *const *flags,
                        const source_text *salvaged);

void parsed_file_free(parsed_file *parsed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(parsed_file, parsed_file_free)

bool parsed_has_error_in(const parsed_file *parsed, const node *declaration);

/** Whether assets.h could declare `name`. */
bool is_generated_name(const char *name);

#endif
