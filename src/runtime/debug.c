#include "runtime/debug.h"

#include "base/memory.h"
#include "runtime/game.h"
#include "runtime/workbench.h"
#include "world/outline.h"
#include "world/snapshot.h"
#include "world/split.h"

#include <phosphor/particle.h>
#include <phosphor/text.h>

enum { GRAPH_HEIGHT = 34, MICROSECONDS_A_PIXEL = 1000, SLOWEST = 16 };

void ph_debug_press(ph_debug *debug, ph_button button) {
    switch (button) {
    case PH_KEY_F1: debug->overlay = !debug->overlay; break;
    case PH_KEY_F2: debug->shapes = !debug->shapes; break;
    case PH_KEY_F3: debug->paused = !debug->paused; break;
    case PH_KEY_F4:
        debug->steps += debug->paused;
        debug->paused = true;
        break;
    case PH_KEY_F6:
        debug->slowdown = debug->slowdown == SLOWEST ? 0 : ph_max(debug->slowdown, 1) * 4;
        break;
    default: break;
    }
}

static void draw_shape(const ph_shape *shape, ph_color color) {
    int x = ph_round(shape->a.x), y = ph_round(shape->a.y);
    int b_x = ph_round(shape->b.x), b_y = ph_round(shape->b.y);
    if (shape->form == PH_BOX) ph_draw_rect_outline((ph_rect){x, y, b_x, b_y}, color);
    if (shape->form == PH_CIRCLE) ph_draw_circle_outline(x, y, b_x, color);
    if (shape->form == PH_LINE) ph_draw_line(x, y, b_x, b_y, color);
}

static void draw_shapes(const ph_view *view) {
    ph_rect clip = ph_draw_set_clip(view->area);
    ph_point origin = ph_draw_set_origin(view->origin);
    PH_EACH (actor, NULL) {
        if (!(actor->group | actor->mask)) continue;
        ph_outline outline = ph_outline_of(actor);
        ph_vec2 pos = ph_vec_lerp(actor->previous, actor->pos, view->between);
        for (int i = 0; i < outline.count; i++) {
            ph_shape shape = ph_outline_shape(&outline, i, pos);
            draw_shape(&shape, actor->damage ? PH_RED : PH_GREEN);
        }
    }
    ph_draw_set_origin(origin);
    ph_draw_set_clip(clip);
}

static void draw_bar(int x, int bottom, int32_t time, ph_color color) {
    int height = ph_clamp(time / MICROSECONDS_A_PIXEL, 1, GRAPH_HEIGHT);
    ph_draw_rect((ph_rect){x, bottom - height, 1, height}, color);
}

/* A bar for each frame, a pixel a millisecond: its interval, and in front of that its work. */
static void draw_graph(const ph_meters *meters, int top) {
    int left = ph_screen_width() - 2 - PH_METER_HISTORY, bottom = top + GRAPH_HEIGHT;
    ph_draw_rect((ph_rect){left, top, PH_METER_HISTORY, GRAPH_HEIGHT}, PH_BLACK);
    for (int i = 0; i < PH_METER_HISTORY; i++) {
        uint32_t place = (meters->frame_count + (uint32_t)i) % PH_METER_HISTORY;
        draw_bar(left + i, bottom, meters->interval[place], PH_DARK_GREEN);
        draw_bar(left + i, bottom, meters->work[place], PH_YELLOW);
    }
    int tick = ph_min(1000000000 / MICROSECONDS_A_PIXEL / ph_tick_millihertz(), GRAPH_HEIGHT);
    ph_draw_rect((ph_rect){left, bottom - tick, PH_METER_HISTORY, 1}, PH_GRAY);
}

static void draw_overlay(const ph_meters *meters) {
    static const ph_text_style style = {.align = PH_ALIGN_RIGHT};
    char text[256];
    ph_format(text, sizeof text,
              "memory %u KB\nstate %u KB\nactors %d\nparticles %d\n\n"
              "F2 shapes  F3 pause\nF4 step  F6 slow%s",
              (unsigned)(ph_reserved() / 1024), (unsigned)(ph_world_snapshot_size() / 1024 + 1),
              ph_count(NULL), ph_particle_count(),
              ph_workbench ? "\nF5 back  F7 replay\nF8 picture  F9 GIF" : "");
    /* The rates are drawn a second time, over the backing, once their height is known. */
    int top = ph_meters_draw(meters) + 1, below = top + GRAPH_HEIGHT + 2;
    ph_rect size = ph_text_measure(&style, "%s", text);
    int width = ph_max(size.width, PH_METER_HISTORY) + 6;
    ph_draw_rect((ph_rect){ph_screen_width() - width, 0, width, below + size.height + 1}, PH_NAVY);
    ph_meters_draw(meters);
    draw_graph(meters, top);
    ph_text_draw_styled(ph_screen_width() - 2, below, &style, "%s", text);
}

void ph_debug_draw(const ph_debug *debug, const ph_meters *meters) {
    static const ph_text_style style = {.color = PH_YELLOW, .outline = PH_BLACK};
    int bottom = ph_screen_height() - ph_text_line_height(&style) - 1;
    PH_EACH_VIEW(player, debug->shapes ? ph_views_shown() : 0)
    draw_shapes(&ph_world.drawing.views[player]);
    if (debug->overlay) draw_overlay(meters);
    if (debug->paused && ph_workbench) return; /* Its timeline says so. */
    if (debug->paused)
        ph_text_draw_styled(2, bottom, &style, "Paused at tick %u", (unsigned)ph_running.ticks);
    else if (debug->slowdown)
        ph_text_draw_styled(2, bottom, &style, "Speed 1/%d", debug->slowdown);
}
