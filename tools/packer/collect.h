/* Decides which of a project's files are assets, and imports those. */
#ifndef TOOLS_PACKER_COLLECT_H
#define TOOLS_PACKER_COLLECT_H

#include "packer/code.h"
#include "packer/packer.h"

typedef struct collect_job {
    const packer_request *request;
    const char *folder;     /**< assets/, as the files' paths start with it; or NULL. */
    const GPtrArray *files; /**< All that are in it. */
    const char *palette;    /**< A file that game.ini uses, or NULL. */
    game_code *code;        /**< Its `characters` get those of the levels. */
    work_cache *cache;
    packed_game *game;  /**< Gets its `assets`, `focus` and `imported`. */
    const GArray *lock; /**< of lock_line */
} collect_job;

/** Each file that cannot be an asset, and serves no other, becomes one with only an `error`. */
void collect_assets(const collect_job *job);

#endif
