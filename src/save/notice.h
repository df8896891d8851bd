/* What the player is told about their saves. It is no part of the game's state. */
#ifndef PH_SAVE_NOTICE_H
#define PH_SAVE_NOTICE_H

#include <phosphor/check.h>

/** Shows a sentence or two for some seconds, in place of any other. */
void ph_saves_notify(const char *format, ...) PH_PRINTF(1, 2);

/** What to show now, or NULL. Its time starts at the first call that gives it. */
const char *ph_saves_notice(void);

#endif
