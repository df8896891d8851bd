/* The panel that shows the fields of an actor that was clicked. */
#ifndef PH_LIVE_INSPECTOR_H
#define PH_LIVE_INSPECTOR_H

#include <phosphor/actor.h>
#include <phosphor/draw.h>

#include <phosphor/fields.h>

typedef struct ph_inspection {
    ph_handle actor; /**< 0 for none */
    bool on_right;
    int page, width;
} ph_inspection;

extern ph_inspection ph_inspected;

/** Picks the actor at a pixel of the screen, or none; or turns the page, if the panel is there. */
void ph_inspector_click(ph_point at);

/** Draws it above `bottom`, and gives whether there was anything to draw. */
bool ph_inspector_draw(int bottom);

#endif
