/* What the tool learns from a game's C, and what it refuses there. libclang does the reading, so
 * this runs no compiler, and makes what it can of C that does not compile.
 *
 * Each .c file is read alone into a code_unit (code/unit.h), which is cached. The checks that
 * follow calls from file to file then run on the units (code/effects.h). */
#ifndef TOOLS_PACKER_CODE_H
#define TOOLS_PACKER_CODE_H

#include "common/ini.h"
#include "packer/code/unit.h"
#include "packer/tally.h"

#include <phosphor/fields.h>

/** All but the folder may be NULL, and are as in packer_request. */
typedef struct code_request {
    const char *folder; /**< With NULL the result is empty. */
    const char *const *sources, *const *c_flags;
    const char *target, *title;
    const GPtrArray *assets; /**< The paths of the files under assets/. */
    bool alone;              /**< No other code or flags go into the game. */
    const ini_file *lock;    /**< assets.lock, whose summary serves if no C can be read. */
} code_request;

typedef struct code_kind {
    const char *name;
    const char *sprite,
        *anim;             /**< Such as "SPRITE_BAT", or NULL. `anim` may be its first pose's. */
    const ph_type *fields; /**< With no offsets. NULL if an error in the C hides them. */
} code_kind;

typedef struct code_reading {
    unit_reading at;
    const ph_type *type; /**< That of `at.table`, with no offsets; or NULL. */
} code_reading;

/* In `links`: what runs in every scene, and what stands for any level, kind or name at all. */
#define CODE_GAME "ph_the_game"
#define CODE_ANY_LEVEL "*level"
#define CODE_ANY_KIND "*kind"
#define CODE_ANY_NAME "*name"

typedef enum code_origin {
    CODE_ABSENT,
    CODE_PARSED,
    CODE_REMEMBERED, /**< See summary.h. */
    CODE_SKIMMED,    /**< See code/skim.h. */
} code_origin;

typedef struct game_code {
    code_origin origin;
    char *unread;         /**< If it has C that was not read, a line that says why. */
    GPtrArray *units;     /**< What all below is gathered from. */
    bool has_all_links;   /**< `links` has every way from a scene to an asset. */
    bool found;           /**< Whether the project has any C. */
    bool complete;        /**< It has, and no error in it can be hiding a kind. */
    GArray *kinds;        /**< of code_kind, by name */
    GPtrArray *declared;  /**< What assets.h is to declare, such as "bat_kind", sorted. */
    GHashTable *left_out; /**< The set of such names whose definitions #if leaves out. */
    GHashTable *mentions; /**< The set of names that it wants from assets.h. */
    GPtrArray *uses;      /**< Those that are in compiled code, each once. */
    GPtrArray *use_lines; /**< `file:line` of the first use of each. */
    GHashTable *links;    /**< For each function and variable, an array of the names that it has. */
    GArray *colors;       /**< The 0xRRGGBB of each PH_RGB, in the order met. */
    GPtrArray *color_lines; /**< `file:line` of each. */
    GString *characters;    /**< Those past ASCII in its strings, as UTF-8. */
    GArray *texts;          /**< of unit_text. The packer adds those of the assets. */
    GArray *readings;       /**< of code_reading */
    const char *menu_font;  /**< As a unit_text's font. */
    bool takes_typing;
    uint32_t token_hash;  /**< of all its files, in whatever order */
    unsigned blend_modes; /**< The bit 1 << N for each ph_blend N that it may draw in. */
    /** The 0xRRGGBB of its scenes' ambient light, which are none if no scene is lit, and of its
     *  lights. */
    color_tally *ambient_colors, *light_colors;
    GPtrArray *warnings;
    GPtrArray *errors, *undeclared, *undeclared_lines; /**< As in code_unit, for all of them. */
    GPtrArray *memory;                                 /**< The tables of fields. */
    int parsed; /**< How many files were read afresh, and not from the cache. */
    int files_with_errors;
} game_code;

/** The paths of the game's .c files: those under `folder`, but for assets, tests, tools and builds.
 */
GPtrArray *code_sources(const char *folder, GPtrArray *mistakes);

/** Reads the game's C, and adds each refusal to `mistakes`. */
game_code *code_scan(const code_request *request, work_cache *cache, GPtrArray *mistakes);

/** The kind that the engine takes `name` for, or NULL. */
const code_kind *code_kind_named(const game_code *code, const char *name);

/** What to do about a name that is no kind. Free it. */
char *code_advice_on_kind(const game_code *code, const char *name);

void game_code_free(game_code *code);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(game_code, game_code_free)

#endif
