/* The editor's icons. */
#ifndef TOOLS_EDITOR_ICONS_H
#define TOOLS_EDITOR_ICONS_H

#include <phosphor/draw.h>

enum { ICON_SIDE = 20 };

typedef enum icon {
    ICON_NONE,
    ICON_NEW,
    ICON_OPEN,
    ICON_SAVE,
    ICON_UNDO,
    ICON_REDO,
    ICON_CUT,
    ICON_COPY,
    ICON_PASTE,
    ICON_FLIP_X,
    ICON_FLIP_Y,
    ICON_TURN,
    ICON_GRID,
    ICON_SOLIDS,
    ICON_PARALLAX,
    ICON_SNAP,
    ICON_ZOOM_IN,
    ICON_ZOOM_OUT,
    ICON_FIT,
    ICON_RESIZE,
    ICON_PLAY,
    ICON_HELP,
    ICON_BRUSH,
    ICON_ERASER,
    ICON_LINE,
    ICON_RECTANGLE,
    ICON_FILL,
    ICON_PICKER,
    ICON_TERRAIN,
    ICON_SELECT,
    ICON_POINTER,
    ICON_OBJECT,
    ICON_PATH,
    ICON_HAND,
    ICON_SHOWN,
    ICON_HIDDEN,
    ICON_TILES,
    ICON_PICTURE,
    ICON_FOLDER,
    ICON_UP,
    ICON_DOWN,
    ICON_DELETE,
    ICON_ADD,
    ICON_CLEAR,
    ICON_TICK,
    ICON_MISTAKE,
    ICON_MARKER,
} icon;

/** Draws it in the middle of `rect`. A `dim` one is all grey. */
void icon_draw(icon picture, ph_rect rect, bool dim);

#endif
