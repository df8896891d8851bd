#include "ui/menu.h"

#include "world/world.h"

#include <phosphor/sound.h>

enum { REPEAT_AFTER_MILLISECONDS = 400, REPEAT_EVERY_MILLISECONDS = 90 };

static const uint32_t directions =
    PH_HOLD(PH_LEFT) | PH_HOLD(PH_RIGHT) | PH_HOLD(PH_UP) | PH_HOLD(PH_DOWN);

/* A direction that was already held when the menu came up does not repeat. */
static uint32_t with_repeats(ph_menu *menu, uint32_t held, uint32_t pressed) {
    if (pressed & directions || !(held & directions))
        menu->held_ticks = (pressed & directions) != 0;
    if (pressed & directions || !menu->held_ticks) return pressed;
    if (menu->held_ticks++ < ph_duration_ticks(ph_milliseconds(REPEAT_AFTER_MILLISECONDS)))
        return pressed;
    menu->held_ticks -= ph_duration_ticks(ph_milliseconds(REPEAT_EVERY_MILLISECONDS));
    return pressed | (held & directions);
}

static int axis(uint32_t pressed, ph_action less, ph_action more) {
    return (int)(pressed >> more & 1) - (int)(pressed >> less & 1);
}

/* The first item that can be selected, from `item` on in the direction `step`, round and round. */
static int enabled_from(const ph_menu_def *def, int count, int item, int step) {
    if (count == 0) return 0;
    item = (item + count) % count;
    for (int tries = 0; tries < count && def->items[item].disabled; tries++)
        item = (item + step + count) % count;
    return item;
}

static int item_under(const ph_menu *menu, const ph_menu_layout *layout, ph_input input) {
    int x = input.mouse_x - layout->row.x, y = input.mouse_y - layout->row.y;
    if (x < 0 || x >= layout->row.width || y < 0 || y >= layout->in_view * layout->row.height)
        return -1;
    return ph_min(menu->top + y / layout->row.height, layout->count - 1);
}

/* A mouse that lies still takes nothing away from the keys. */
static void follow_mouse(ph_menu *menu, const ph_menu_def *def, const ph_menu_layout *layout,
                         ph_input input, bool clicked, ph_menu_event *event) {
    bool moved =
        menu->seen_mouse && (input.mouse_x != menu->mouse_x || input.mouse_y != menu->mouse_y);
    menu->mouse_x = input.mouse_x;
    menu->mouse_y = input.mouse_y;
    menu->seen_mouse = true;
    int item = item_under(menu, layout, input);
    if (item < 0 || def->items[item].disabled || !(moved || clicked)) return;
    menu->selected = item;
    int levels = def->items[item].levels;
    int along = input.mouse_x -
                (layout->row.x + layout->row.width - PH_MENU_INSET - (levels + 1) * PH_MENU_NOTCH);
    if (clicked && levels && along >= 0)
        event->change = ph_min(along / PH_MENU_NOTCH, levels) - def->items[item].level;
    else
        event->chosen |= clicked;
}

/* One more item stays in view on either side, so that the mouse can scroll too. */
static void scroll(ph_menu *menu, const ph_menu_layout *layout) {
    int margin = layout->in_view > 2;
    menu->top =
        ph_clamp(menu->top, menu->selected + margin + 1 - layout->in_view, menu->selected - margin);
    menu->top = ph_clamp(menu->top, 0, layout->count - layout->in_view);
}

ph_menu_event ph_menu_step(ph_menu *menu, const ph_menu_def *def, ph_input input,
                           uint32_t pressed) {
    ph_menu_layout layout = ph_menu_layout_of(def);
    pressed = with_repeats(menu, input.held, pressed);
    int before = enabled_from(def, layout.count,
                              ph_clamp(menu->selected, 0, ph_max(layout.count - 1, 0)), 1);
    int step = axis(pressed, PH_UP, PH_DOWN);
    menu->selected = step ? enabled_from(def, layout.count, before + step, step) : before;

    ph_menu_event event = {.chosen = pressed & PH_HOLD(PH_CONFIRM),
                           .change = axis(pressed, PH_LEFT, PH_RIGHT),
                           .back = pressed & PH_HOLD(PH_BACK)};
    follow_mouse(menu, def, &layout, input, pressed & PH_HOLD(PH_CLICK), &event);
    scroll(menu, &layout);
    event.item = menu->selected;
    const ph_menu_item *item = &def->items[event.item];
    if (item->disabled || !layout.count)
        event = (ph_menu_event){.item = event.item, .back = event.back};

    bool moved = event.item != before || (event.change && (item->levels || item->value));
    ph_sound_id sound = event.back     ? layout.style.back_sound
                        : event.chosen ? layout.style.choose_sound
                        : moved        ? layout.style.move_sound
                                       : 0;
    if (sound) ph_sound_play(sound);
    return event;
}

ph_menu_event ph_menu_tick(ph_menu *menu, const ph_menu_def *def) {
    ph_require_ticking("ph_menu_tick");
    const ph_input_state *input = &ph_world.run.input;
    return ph_menu_step(menu, def, input->now, input->now.held & ~input->held_before);
}
