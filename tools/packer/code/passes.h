/* The passes that unit_read makes over a parsed file. Each is in the file that is named here. */
#ifndef TOOLS_PACKER_CODE_PASSES_H
#define TOOLS_PACKER_CODE_PASSES_H

#include "packer/code/parse.h"

/** declarations.c: adds the kinds, scenes, fields, colours and strings that the unit lacks. */
void note_declarations(const parsed_file *parsed);

/** declarations.c: "guard", from `&ph_type_guard`; or NULL. */
const char *table_named(const node *address);

/** declarations.c: the name from assets.h that a constant has, or NULL. */
const char *name_of_id(const node *id, const code_unit *unit);

/** texts.c: notes a text or a reading of data at one node, for the code_unit in `context`. */
node_visitor note_texts;

/** lights.c: notes the colours of light at one node, for the code_unit in `context`. */
node_visitor note_lights;

/** fields.c: adds the rows of the table that `list` initializes, unless the unit has them. */
void note_fields(code_unit *unit, const char *table, const node *list);

/** field_mistakes.c: refuses each PH_FIELDS that is wrong, in one line. */
void check_fields(const parsed_file *parsed);

/** tokens.c: notes what the text that #if leaves out would want from assets.h. */
void note_left_out(const parsed_file *parsed);

/** tokens.c: a hash of a file, to which its comments, spacing and line ends make no difference. */
uint32_t hash_tokens(const parsed_file *parsed, CXFile file);

/** tokens.c: has clang read the declarations of a file with errors apart from the rest of it. */
void salvage_declarations(const parsed_file *parsed, const char *const *flags);

/** links.c: adds what each declaration refers to. */
void note_links(const parsed_file *parsed);

/** steps.c: adds the steps of a declaration in the file at `path`. */
void note_steps(const node *declaration, const char *path, code_unit *unit);

/** parse.c: refuses what clang warns of, of the few warnings that are turned on, and lists its
 * errors. */
void check_warnings(const parsed_file *parsed);

/** fixed_point.c: warns where whole numbers and fixed point are mixed up. */
void check_fixed_point(const parsed_file *parsed);

/** linking.c: refuses a header that only some targets have, if the game stands alone. */
void check_headers(const parsed_file *parsed);

/** linking.c: refuses each use of what none of the units defines. */
void check_needs(const GPtrArray *units, GPtrArray *refusals);

/* globals.c, widths.c, formats.c and linking.c: each looks at one node, for the code_unit in
 * `context`. */
node_visitor check_globals, check_long, check_widths, check_formats, check_linking;

#endif
