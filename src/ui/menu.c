#include "ui/menu.h"

#include "ui/menu_pointer.h"
#include "world/actions.h"
#include "world/mashing.h"
#include "world/world.h"

#include <phosphor/sound.h>

enum { REPEAT_AFTER_MILLISECONDS = 400, REPEAT_EVERY_MILLISECONDS = 90, CARRY_LIFT = 6 };

static const uint32_t directions =
    PH_HOLD(PH_LEFT) | PH_HOLD(PH_RIGHT) | PH_HOLD(PH_UP) | PH_HOLD(PH_DOWN);

/* The options are no part of the state, so neither is the latest click on them. */
static ph_menu_click outside_click;

/* A direction that was already held when the menu came up does not repeat. */
uint32_t ph_menu_with_repeats(int32_t *held_ticks, uint32_t held, uint32_t pressed) {
    if (pressed & directions || !(held & directions)) *held_ticks = (pressed & directions) != 0;
    if (pressed & directions || !*held_ticks) return pressed;
    if ((*held_ticks)++ < ph_duration_ticks(ph_milliseconds(REPEAT_AFTER_MILLISECONDS)))
        return pressed;
    *held_ticks -= ph_duration_ticks(ph_milliseconds(REPEAT_EVERY_MILLISECONDS));
    return pressed | (held & directions);
}

static int axis(uint32_t pressed, ph_action less, ph_action more) {
    return (int)(pressed >> more & 1) - (int)(pressed >> less & 1);
}

/* From the middle of one rectangle to that of another, in half pixels. */
static ph_point way_between(ph_rect from, ph_rect to) {
    return (ph_point){2 * (to.x - from.x) + to.width - from.width,
                      2 * (to.y - from.y) + to.height - from.height};
}

/* The item that a push in the direction `step` leads to. Those ahead come first, the nearest and
 * most in line of them; with none ahead it goes round to the furthest behind. The list is gone
 * through before the buttons beside it, and entered where it shows. With no `step`, it is the
 * nearest item. */
static int neighbour(const ph_menu *menu, const ph_menu_layout *layout, ph_point step) {
    const int64_t last_resort = (int64_t)1 << 40;
    ph_rect from = ph_menu_item_at(menu, layout, menu->selected).rect;
    int best = menu->selected;
    int64_t least = INT64_MAX;
    for (int i = 0; i < layout->count; i++) {
        ph_menu_item item = ph_menu_item_at(menu, layout, i);
        ph_point way = way_between(from, item.rect);
        int64_t ahead = step.x * way.x + step.y * way.y, aside = ph_abs(step.x ? way.y : way.x);
        int64_t gap =
            aside - (step.x ? from.height + item.rect.height : from.width + item.rect.width);
        int64_t cost = 4 * ahead + aside + (gap > 0 ? 8 * gap : 0);
        if (item.disabled || (!ahead && (step.x || step.y))) continue;
        if (!ahead)
            cost = ph_abs(way.x) + ph_abs(way.y);
        else if (ahead < 0)
            cost += 2 * last_resort;
        else if (menu->selected < layout->listed ? i >= layout->listed
                                                 : !ph_menu_item_shows(menu, layout, i))
            cost += last_resort;
        if (cost >= least) continue;
        least = cost;
        best = i;
    }
    return best;
}

/* The items may have changed since the last tick, and the game may have written to the state. */
static void settle(ph_menu *menu, const ph_menu_layout *layout) {
    menu->top = ph_clamp(menu->top, 0, layout->rows - layout->in_view);
    menu->selected = ph_clamp(menu->selected, 0, ph_max(layout->count - 1, 0));
    menu->carrying &= menu->carried >= 0 && menu->carried < layout->count;
    if (menu->selected < layout->listed) {
        for (int tries = layout->count;
             tries > 0 && ph_menu_item_at(menu, layout, menu->selected).disabled; tries--)
            menu->selected = (menu->selected + 1) % layout->count;
    } else if (ph_menu_item_at(menu, layout, menu->selected).disabled) {
        menu->selected = neighbour(menu, layout, (ph_point){0, 0});
    }
}

/* Gives the push to the left or right, if it did not move the selection. */
static int follow_directions(ph_menu *menu, const ph_menu_layout *layout, uint32_t pressed) {
    int across = axis(pressed, PH_LEFT, PH_RIGHT), down = axis(pressed, PH_UP, PH_DOWN);
    if (down) menu->selected = neighbour(menu, layout, (ph_point){0, down});
    ph_menu_item item = ph_menu_item_at(menu, layout, menu->selected);
    bool is_setting = item.levels || (item.value && item.label && layout->columns == 1);
    int before = menu->selected;
    if (across && (!is_setting || menu->carrying))
        menu->selected = neighbour(menu, layout, (ph_point){across, 0});
    return menu->selected == before && !menu->carrying ? across : 0;
}

/* One more row stays in view on either side, to show what comes next. */
static void scroll_to_selection(ph_menu *menu, const ph_menu_layout *layout) {
    if (menu->selected >= layout->listed) return;
    int margin = layout->in_view > 2, row = menu->selected / layout->columns;
    menu->top = ph_clamp(menu->top, row + margin + 1 - layout->in_view, row - margin);
    menu->top = ph_clamp(menu->top, 0, layout->rows - layout->in_view);
}

/* Confirm or a click puts down what is carried, or picks up, or chooses. */
static void activate(ph_menu *menu, bool picks_up, ph_menu_event *event) {
    event->dropped = menu->carrying && menu->carried != menu->selected;
    event->from = event->dropped ? menu->carried : 0;
    menu->carrying = picks_up && !menu->carrying;
    if (menu->carrying) menu->carried = menu->selected;
    event->chosen = !menu->carrying && !event->dropped;
}

/* Without a pointer to follow, a carried item hangs over the selected one. */
static void place_carried(ph_menu *menu, const ph_menu_layout *layout) {
    if (!menu->carrying) {
        menu->drag = ph_vec(0, 0);
    } else if (menu->gesture != PH_GESTURE_DRAG) {
        ph_point way = way_between(ph_menu_item_at(menu, layout, menu->carried).rect,
                                   ph_menu_item_at(menu, layout, menu->selected).rect);
        menu->drag = ph_vec(way.x / 2 + CARRY_LIFT, way.y / 2 + CARRY_LIFT);
    }
}

static ph_pointer pointer_of(ph_input input, uint32_t pressed, ph_menu_click *latest) {
    return (ph_pointer){.at = {input.mouse_x, input.mouse_y},
                        .pressed = pressed & PH_HOLD(PH_CLICK),
                        .held = input.held & PH_HOLD(PH_CLICK),
                        .is_finger = input.touch,
                        .wheel = -input.wheel,
                        .latest = latest};
}

static ph_menu_event step(ph_menu *menu, const ph_menu_def *def, ph_input input, uint32_t pressed,
                          ph_menu_click *latest) {
    ph_menu_layout layout = ph_menu_layout_of(def);
    pressed = ph_menu_with_repeats(&menu->held_ticks, input.held, pressed);
    if (menu->gesture) pressed &= ~(directions | PH_HOLD(PH_CONFIRM));
    settle(menu, &layout);
    int before = menu->selected;
    bool was_carrying = menu->carrying, back = pressed & PH_HOLD(PH_BACK);
    bool confirmed = pressed & PH_HOLD(PH_CONFIRM);
    ph_menu_event event = {.change = follow_directions(menu, &layout, pressed),
                           .back = back && !menu->carrying};
    if (back) {
        if (menu->carrying) menu->selected = menu->carried;
        menu->carrying = false;
        menu->gesture = PH_GESTURE_NONE;
    }
    if (pressed & directions || confirmed || menu->selected != menu->last_selected)
        scroll_to_selection(menu, &layout);
    ph_pointer pointer = pointer_of(input, pressed, latest);
    bool clicked = ph_menu_follow_pointer(menu, &layout, &pointer, &event.change);

    event.item = menu->last_selected = menu->selected;
    ph_menu_item item = ph_menu_item_at(menu, &layout, event.item);
    if (item.disabled)
        event.change = 0;
    else if (clicked || confirmed)
        activate(menu, item.draggable && !clicked, &event);
    place_carried(menu, &layout);

    bool moved = event.item != before || menu->carrying != was_carrying ||
                 (event.change && (item.levels || item.value));
    ph_sound_id sound = back                            ? layout.style.back_sound
                        : event.chosen || event.dropped ? layout.style.choose_sound
                        : moved                         ? layout.style.move_sound
                                                        : 0;
    if (sound) ph_sound_play(sound);
    return event;
}

uint32_t ph_menu_presses(uint32_t choices) {
    return (ph_player_presses(PH_ANY_PLAYER) & ~choices) | ph_take_fresh_presses(choices);
}

bool ph_fresh_press(ph_action action) {
    ph_require_ticking("ph_fresh_press");
    if (!ph_player_pressed(PH_ANY_PLAYER, action) || !ph_take_fresh_presses(PH_HOLD(action)))
        return false;
    ph_pointer pointer = pointer_of(ph_shared_input(), PH_HOLD(action), &ph_world.run.click);
    return !pointer.pressed || ph_pointer_takes_click(&pointer, 0);
}

ph_menu_event ph_menu_tick(ph_menu *menu, const ph_menu_def *def) {
    ph_require_ticking("ph_menu_tick");
    ph_world.requests.menu = true;
    uint32_t pressed = ph_menu_presses(PH_HOLD(PH_CONFIRM) | PH_HOLD(PH_CLICK));
    ph_menu_event event = step(menu, def, ph_shared_input(), pressed, &ph_world.run.click);
    /* Escape puts a carried item back, and so must not pause. */
    if (menu->carrying || menu->gesture) ph_world.scene.pause.held_off = true;
    return event;
}

void ph_menu_step_begin(void) {
    outside_click = ph_world.run.click;
}

ph_menu_event ph_menu_step(ph_menu *menu, const ph_menu_def *def, ph_input input,
                           uint32_t pressed) {
    ph_menu_click_age(&outside_click);
    return step(menu, def, input, pressed, &outside_click);
}

bool ph_menu_step_keeps_click(ph_input input, uint32_t pressed) {
    ph_menu_click_age(&outside_click);
    ph_pointer pointer = pointer_of(input, pressed, &outside_click);
    return pointer.pressed && ph_pointer_doubles(&pointer);
}
