#ifndef PH_UI_SAVE_NOTICE_H
#define PH_UI_SAVE_NOTICE_H

/** Draws what the player is being told about their saves, if anything, over the frame. */
void ph_save_notice_draw(void);

/** Draws any sentence in such a bar. */
void ph_notice_bar_draw(const char *text);

#endif
