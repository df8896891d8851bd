#ifndef PH_LIVE_GIF_H
#define PH_LIVE_GIF_H

#include <stdbool.h>
#include <stdint.h>

/** Writes the history from the tick `first` to the current one as a GIF that loops. On failure,
 *  ph_platform_error says why. */
bool ph_gif_write(const char *path, uint32_t first);

#endif
