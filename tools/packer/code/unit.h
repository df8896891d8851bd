/* What libclang shows of one .c file and the headers that it includes. That depends on no other
 * file of the game, so it is cached. Every `const char *` here is interned. */
#ifndef TOOLS_PACKER_CODE_UNIT_H
#define TOOLS_PACKER_CODE_UNIT_H

#include "packer/cache.h"

#include <stdint.h>

typedef struct unit_kind {
    const char *name;
    const char *table; /**< The name that its PH_FIELDS would have; NULL if an error hides it. */
    const char *sprite, *anim; /**< Spellings of ids, or NULL. */
} unit_kind;

/** A row of a PH_FIELDS. */
typedef struct unit_field {
    const char *table, *name, *type, *former_names;
    uint32_t count;
    uint32_t columns; /**< 0 unless it is an array of two dimensions. */
    uint32_t flags;
} unit_field;

/** A member of an enum that is the type of a field. */
typedef struct unit_enumerator {
    const char *type, *name;
    int64_t value;
} unit_enumerator;

/** A text that the game may draw. */
typedef struct unit_text {
    const char *text, *file; /**< The file is NULL for a text of the stock menus. */
    const char
        *font; /**< Such as "FONT_TITLE"; "" for the built-in one; NULL if it is not known. */
    uint32_t line;
} unit_text;

/** A call that reads a data file. */
typedef struct unit_reading {
    const char *table; /**< The name of the rows' struct, or NULL if it is read as text. */
    const char *data;  /**< Such as "DATA_FOES", or NULL if the id is not a constant. */
    const char *file;
    uint32_t line;
} unit_reading;

/** The function or variable `from` refers to `to`, which may be a name from assets.h. */
typedef struct unit_link {
    const char *from, *to;
    bool is_stored; /**< `to` is an id that may be kept somewhere, and not used at once. */
} unit_link;

typedef enum step_type {
    STEP_FUNCTION, /**< The steps of the function `name` follow. */
    STEP_READ,     /**< `name` is a place, as places.h describes. */
    STEP_WRITE,
    STEP_ADD,     /**< A write whose order among others of its sort does not matter. */
    STEP_DECLARE, /**< A local variable starts, with no value. */
    STEP_CALL,    /**< Calls the function `name`. */
    STEP_LABEL,
    STEP_JUMP,   /**< Goes to the label `name`, or with none out of the function. */
    STEP_BRANCH, /**< May go to the label `name`. */
    STEP_SCRIPT, /**< PH_SCRIPT */
    STEP_WAIT,   /**< PH_WAIT */
} step_type;

/** A function is boiled down to a list of these. */
typedef struct unit_step {
    step_type type;
    const char *name;
    const char *arguments; /**< Of a call: the place that each points to, a line for each. */
    const char *file;
    uint32_t line;
    uint32_t value_steps; /**< Of a write: how many steps before it work out the value. */
    bool stores_time;     /**< Of a write: the value is the present tick, or one counted from it. */
} unit_step;

/** Two runs of steps, from `first` to `second` and from there to `end`, that C runs in any order.
 */
typedef struct unit_operands {
    uint32_t first, second, end;
    const char *file;
    uint32_t line;
    bool sums_recursion; /**< A function adds up calls to itself, as a flood fill does. */
} unit_operands;

typedef struct code_unit {
    GPtrArray *inputs, *digests; /**< The files that were read, and what was in them. */
    bool has_errors;
    bool may_hide_kinds; /**< It lacks a header, or has errors and a macro that makes kinds. */

    GArray *kinds;       /**< of unit_kind */
    GArray *fields;      /**< of unit_field */
    GArray *enumerators; /**< of unit_enumerator */
    GPtrArray *scenes;
    GPtrArray *mentions;    /**< The names that it wants from assets.h. */
    GPtrArray *uses;        /**< Those that are in compiled code, and... */
    GPtrArray *use_lines;   /**< ...`file:line` of each. */
    GPtrArray *left_out;    /**< Such as "bat_kind", for each kind and scene that #if leaves out. */
    GPtrArray *tested;      /**< The ids whose absence may be why #if leaves something out. */
    GArray *colors;         /**< 0xRRGGBB */
    GPtrArray *color_lines; /**< `file:line` of each. */
    GPtrArray *strings;     /**< Those that go past ASCII. */
    GArray *texts;          /**< of unit_text */
    GArray *readings;       /**< of unit_reading */
    const char *menu_font; /**< That of PH_GAME's menu_style, or "?" if it is not known; or NULL. */
    bool takes_typing;
    unsigned blend_modes;
    uint32_t token_hash;                   /**< of all its inputs */
    GArray *ambient_colors, *light_colors; /**< 0xRRGGBB */

    GPtrArray *refusals; /**< Lines for the user. */
    GPtrArray *warnings;
    GPtrArray *errors;           /**< What clang found wrong, as lines for the user. */
    GPtrArray *undeclared;       /**< The names that only assets.h can declare, and... */
    GPtrArray *undeclared_lines; /**< ...`file:line` of the first use of each. */
    GPtrArray *
        if_alone; /**< Refusals that flags or other code, which the tool may not see, would lift. */
    GPtrArray *defined;      /**< The functions and variables that it gives to other files. */
    GPtrArray *needed;       /**< Those that it wants from them... */
    GPtrArray *needed_lines; /**< ...and the refusal of each, if none has it. */
    GArray *links;           /**< of unit_link */
    GArray *steps;           /**< of unit_step */
    GArray *operands;        /**< of unit_operands */
} code_unit;

code_unit *unit_new(void);
void unit_free(code_unit *unit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(code_unit, unit_free)

/** Fills an empty unit from the file at `path`. `flags` are the compiler's, and end with NULL. */
void unit_read(code_unit *unit, const char *path, const char *const *flags);

/** Notes that compiled code has a name from assets.h. */
void unit_add_use(code_unit *unit, const char *name, const char *file, uint32_t line);

archive_describer unit_describe;

static inline const unit_step *unit_step_at(const code_unit *unit, guint index) {
    return &g_array_index(unit->steps, unit_step, index);
}

#endif
