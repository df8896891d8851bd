/* Turns a project into a pack and a header.
 *
 *     g_autoptr(packed_game) game = packer_run(&(packer_request){.folder = "my game"});
 *     if (game->pack) save(game->pack); else print(game->mistakes);
 */
#ifndef TOOLS_PACKER_PACKER_H
#define TOOLS_PACKER_PACKER_H

#include "packer/asset.h"

typedef struct packer_request {
    const char *folder; /**< The project; NULL for `focus` alone. */
    const char *name;   /**< The title of a game whose game.ini gives none; may be NULL. */
    const char *cache;  /**< A folder for keeping work between runs; may be NULL. */
    const char *target; /**< "linux", "dos", "web" or "windows"; NULL for the first. */

    /** Files to read in place of the project's own, as for source_substitute; may be NULL. */
    GHashTable *copies;

    /** The flags that the game's C is compiled with, ending with NULL; may be NULL. */
    const char *const *c_flags;
    const char *const *sources; /**< Its .c files besides those in the folder; likewise. */
    bool alone; /**< The tool builds the game itself, so it has no other code or flags. */

    /** The pack goes inside a program that is built from this C. Only then does it hold the hash of
     *  the C, and mark the classes that have been reported, so any other is the same without it. */
    bool for_program;

    /** No compiler follows, so C that would not compile is reported too. That is a mistake if the
     *  game stands `alone`, and otherwise a warning, since its build may have other flags. */
    bool reports_c_errors;

    /** It is for a run in development, which a class with no kind does not fail, nor a level that
     *  the game does not name. */
    bool is_draft;

    /** A file to preview or check, which is packed whatever else uses it. Other files give it their
     *  colours, but their mistakes are not reported. */
    const char *focus;
    const char *label;        /**< Which of its assets, if it holds several; NULL for the first. */
    bool preview, no_objects; /**< for `focus`, as in level_options */
    bool cuts_strip; /**< A `focus` with a size in its name means its frames, and not the whole. */

    /** Called, if not NULL, before each piece of work and from any thread; `done` of `total` are
     *  behind it. */
    void (*progress)(const char *path, unsigned done, unsigned total);
} packer_request;

typedef struct packed_game {
    GPtrArray *mistakes, *warnings; /**< Lines for the user. */
    GBytes *pack;                   /**< NULL if there are mistakes. */
    char *header;                   /**< The text of "assets.h"; NULL if there are mistakes. */
    char *lock;                     /**< The text of assets.lock; NULL if it would be empty. */
    char *unread;                   /**< If there is C that was not read, the line that says why. */
    ph_settings settings;
    GPtrArray *assets; /**< of asset */
    const asset *focus;
    GArray *texts; /**< of unit_text: all that there is to translate. */
    int imported;  /**< How many files were read afresh, and not from the cache. */
} packed_game;

packed_game *packer_run(const packer_request *request);

void packed_game_free(packed_game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(packed_game, packed_game_free)

/** The folder of the project whose assets hold the file at `path`, or NULL. Free it. */
char *packer_project_of(const char *path);

#endif
