/* What the tools have to say, in the game's window. */
#ifndef PH_LIVE_NOTICE_H
#define PH_LIVE_NOTICE_H

#include <phosphor/color.h>
#include <phosphor/log.h>

/** Shows a line for a few seconds, in place of the last. */
void ph_notice_show(ph_color color, const char *format, ...) PH_PRINTF(2, 3);

/** Shows why a new version is not running, until it is called with "". */
void ph_notice_error(const char *text);

/** Draws them, and gives whether there is any. */
bool ph_notice_draw(void);

#endif
