/* Makes the chunks of sprites. In 256 colours it first maps every sheet to its palette, and makes
 * the chunks of palettes and blend tables too. */
#ifndef TOOLS_PACKER_PAINT_H
#define TOOLS_PACKER_PAINT_H

#include "packer/areas.h"

typedef struct paint_job {
    const GPtrArray *assets;
    const GArray *literals;         /**< The 0xRRGGBB colours that the game's code names. */
    const GPtrArray *literal_lines; /**< `file:line` of each. */
    const color_tally *supplied;    /**< The game's own palette, or NULL. */
    const asset *focus; /**< If not NULL, other levels are planned for but not painted. */
    work_cache *cache;
    pack_writer *writer;
    GPtrArray *warnings; /**< Gets a line for each file whose colours change. */
    void (*before_sheet)(const char *path, void *context); /**< Called from any thread. */
    void *context;
    bool full_color;
    unsigned blend_modes; /**< The bit 1 << N for each ph_blend N that the game draws in. */
    area_list *areas;     /**< Painting changes it, and the levels' chunks and sheets. */
    bool for_dos;
    const color_tally *ambient_colors, *light_colors; /**< As in game_code. */
} paint_job;

void paint_assets(const paint_job *job);

#endif
