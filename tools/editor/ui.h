/* Controls that keep no state. The screen is described afresh for each event, and once more to draw
 * it; a control takes the event if it is meant for it.
 *
 *     if (ui_button(gui, ui_cut_left(&row, 80), (ui_style){"Save"})) save();
 */
#ifndef TOOLS_EDITOR_UI_H
#define TOOLS_EDITOR_UI_H

#include "editor/icons.h"

#include <SDL_keycode.h>
#include <glib.h>
#include <phosphor/text.h>

#define UI_BACKGROUND PH_RGB(0x14161c)
#define UI_SUNKEN PH_RGB(0x1c1f27)
#define UI_PANEL PH_RGB(0x282c37)
#define UI_RAISED PH_RGB(0x3a4050)
#define UI_HOVER PH_RGB(0x4c5468)
#define UI_CHOSEN PH_RGB(0x2a567e)
#define UI_TEXT PH_RGB(0xe4e8f0)
#define UI_FAINT PH_RGB(0x98a0b2)
#define UI_ACCENT PH_RGB(0x5cc8f8)
#define UI_ERROR PH_RGB(0xff8078)

enum { UI_ROW = 28, UI_GAP = 6, UI_LINE = 22, UI_TIP_DELAY = 400, UI_SCROLLBAR = 8 };
enum { UI_LEFT = 1, UI_MIDDLE, UI_RIGHT };
enum { UI_CONTROL = 1, UI_SHIFT = 2, UI_ALT = 4, UI_SPACE = 8 };

typedef enum ui_event_type {
    UI_NOTHING,
    UI_MOVE,
    UI_PRESS,
    UI_RELEASE,
    UI_WHEEL,
    UI_KEY,
    UI_TYPING,
    UI_BLUR, /**< The field that is being typed in must finish. */
} ui_event_type;

typedef struct ui_event {
    ui_event_type type;
    ph_point at;    /**< The mouse, for every type. */
    unsigned keys;  /**< UI_CONTROL and the others that are held. */
    int code;       /**< A button, or an SDL_Keycode. */
    ph_point wheel; /**< Notches to the right and down. */
    const char *text;
} ui_event;

typedef struct ui {
    ui_event event; /**< Its type becomes UI_NOTHING once it has been taken. */
    bool drawing;
    bool blocked; /**< While true, controls are drawn and take nothing. */
    ph_rect screen, clip;
    int64_t now, still_since; /**< in milliseconds */
    const void *dragged;      /**< What the left button went down on, while it is down. */
    GString *tip;

    guint focus; /**< The field that is being typed in, or 0. */
    bool focus_next, focus_seen, all_selected;
    ph_rect focus_rect;
    GString *typed;
    gsize caret;
} ui;

/** Starts a pass. With a NULL event, it draws. */
void ui_begin(ui *gui, const ui_event *event);
void ui_end(ui *gui);

/* Each cuts a strip off `rect`, and gives it. */
ph_rect ui_cut_left(ph_rect *rect, int width);
ph_rect ui_cut_right(ph_rect *rect, int width);
ph_rect ui_cut_top(ph_rect *rect, int height);
ph_rect ui_cut_bottom(ph_rect *rect, int height);

ph_rect ui_inset(ph_rect rect, int by);
ph_rect ui_overlap(ph_rect one, ph_rect other);
bool ui_contains(ph_rect rect, ph_point point);

/** Keeps drawing and the mouse inside `rect`, and gives the old clip. */
ph_rect ui_clip(ui *gui, ph_rect rect);

bool ui_hovers(const ui *gui, ph_rect rect);

/** Each takes the event if it is that. */
bool ui_pressed(ui *gui, ph_rect rect);
bool ui_key(ui *gui, int code);

/** Whether the left button went down in `rect`, for `owner`, and this event is part of that drag.
 */
bool ui_drags(ui *gui, ph_rect rect, const void *owner);

void ui_tip(ui *gui, ph_rect rect, const char *text);

int ui_text_width(const char *text);

/** One line, in the middle of the rectangle's height, and cut short to fit. */
void ui_label(ui *gui, ph_rect rect, ph_color color, const char *text);

/** Wrapped text, which is cut from the top of `rect`. With no colour it is not drawn. */
void ui_paragraph(ph_rect *rect, ph_color color, const char *text);

/** A panel's title. Gives what is left of its row. */
ph_rect ui_heading(ui *gui, ph_rect *panel, const char *text);

typedef struct ui_style {
    const char *text, *tip;
    icon picture;
    bool chosen, disabled;
    bool flat; /**< It has no face until it is pointed at, and its text starts at the left. */
} ui_style;

bool ui_button(ui *gui, ph_rect rect, ui_style style);
bool ui_checkbox(ui *gui, ph_rect rect, bool ticked);

/** A line of text to type in, known by `name`. Gives the new text when it has been changed and
 * left, and otherwise NULL. Free it. It leaves Enter for others to take. */
char *ui_field(ui *gui, ph_rect rect, const char *name, const char *text, ph_color color);

/** Scrolls what is `length` long through `view`, and cuts a bar off that if it does not all fit. */
void ui_scrollbar(ui *gui, ph_rect *view, int *offset, int length, bool across);

/** Scrolls what is `height` tall through `view`, and clips to that. Gives where all of it goes. */
ph_rect ui_scroll(ui *gui, ph_rect view, int *offset, int height);

#endif
