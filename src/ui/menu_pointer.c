/* A press chooses an item at once, unless it may be the start of a drag or a swipe. Then it counts
 * as a tap if it ends before it has moved far. */
#include "ui/menu_pointer.h"

#include "base/hash.h"

enum { DOUBLE_CLICK_MILLISECONDS = 500, EDGE_SCROLL_MILLISECONDS = 150 };

/* How far a mouse and a finger stray, in pixels, when they are meant to stay still. */
enum { MOUSE_SLACK = 4, FINGER_SLACK = 10 };

static bool is_near(const ph_pointer *pointer, int32_t x, int32_t y) {
    int slack = pointer->is_finger ? FINGER_SLACK : MOUSE_SLACK;
    return ph_abs(pointer->at.x - x) <= slack && ph_abs(pointer->at.y - y) <= slack;
}

static int32_t shared_area(ph_rect a, ph_rect b) {
    int32_t width = ph_min(a.x + a.width, b.x + b.width) - ph_max(a.x, b.x);
    int32_t height = ph_min(a.y + a.height, b.y + b.height) - ph_max(a.y, b.y);
    return width > 0 && height > 0 ? width * height : 0;
}

static ph_rect pixel(ph_point at) {
    return (ph_rect){at.x, at.y, 1, 1};
}

/* The topmost item at `at` that can be selected, or else the one that `area` covers most; or -1. */
static int item_at(const ph_menu *menu, const ph_menu_layout *layout, ph_point at, ph_rect area) {
    int best = -1;
    int32_t most = 0;
    for (int i = layout->count - 1; i >= 0; i--) {
        if (!ph_menu_item_shows(menu, layout, i)) continue;
        ph_menu_item item = ph_menu_item_at(menu, layout, i);
        if (item.disabled) continue;
        if (shared_area(item.rect, pixel(at))) return i;
        if (shared_area(item.rect, area) <= most) continue;
        most = shared_area(item.rect, area);
        best = i;
    }
    return best;
}

static void scroll_to(ph_menu *menu, const ph_menu_layout *layout, int top) {
    menu->top = ph_clamp(top, 0, layout->rows - layout->in_view);
}

bool ph_pointer_doubles(const ph_pointer *pointer) {
    return pointer->latest->ticks_left > 0 &&
           is_near(pointer, pointer->latest->x, pointer->latest->y);
}

bool ph_pointer_takes_click(const ph_pointer *pointer, uint32_t target) {
    target = ph_hash_word(target, ph_id_of(ph_scene_current()->name));
    if (ph_pointer_doubles(pointer) && target != pointer->latest->target) return false;
    *pointer->latest =
        (ph_menu_click){ph_duration_ticks(ph_milliseconds(DOUBLE_CLICK_MILLISECONDS)),
                        pointer->at.x, pointer->at.y, target};
    return true;
}

static uint32_t target_of(const ph_menu_layout *layout, int index, const ph_menu_item *item) {
    const char *names[] = {layout->def->title, item->label};
    uint32_t target = ph_hash_word((uint32_t)layout->count, (uint32_t)index);
    for (int i = 0; i < PH_COUNT(names); i++)
        target = ph_hash_word(target, names[i] ? ph_id_of(names[i]) : 0);
    return target;
}

static bool click(const ph_menu_item *item, int x, int *change) {
    int along =
        x - (item->rect.x + item->rect.width - PH_MENU_INSET - (item->levels + 1) * PH_MENU_NOTCH);
    if (!item->levels || along < 0) return true;
    *change = ph_min(along / PH_MENU_NOTCH, item->levels) - item->level;
    return false;
}

static bool press(ph_menu *menu, const ph_menu_layout *layout, const ph_pointer *pointer,
                  int *change) {
    menu->press_x = pointer->at.x;
    menu->press_y = pointer->at.y;
    menu->press_top = menu->top;
    int index = item_at(menu, layout, pointer->at, (ph_rect){0});
    bool may_swipe = layout->rows > layout->in_view && index < layout->listed &&
                     shared_area(layout->window, pixel(pointer->at));
    if (index < 0) {
        bool on_bar = shared_area(ph_menu_scroll_bar(layout), pixel(pointer->at));
        menu->gesture = on_bar ? PH_GESTURE_SCROLL_BAR : may_swipe ? PH_GESTURE_SWIPE : 0;
        return false;
    }
    ph_menu_item item = ph_menu_item_at(menu, layout, index);
    if (!ph_pointer_takes_click(pointer, target_of(layout, index, &item))) return false;
    menu->selected = index;
    if (menu->carrying) return true;
    if (!item.draggable && !may_swipe) return click(&item, pointer->at.x, change);
    menu->gesture = PH_GESTURE_TAP;
    return false;
}

/* Held above or below the list, the pointer scrolls it. */
static bool drag(ph_menu *menu, const ph_menu_layout *layout, const ph_pointer *pointer) {
    int below = pointer->at.y - layout->row.y;
    int beyond = below < 0 ? -1 : below >= layout->in_view * layout->row.height;
    if (ph_scene_age() % ph_duration_ticks(ph_milliseconds(EDGE_SCROLL_MILLISECONDS)) == 0)
        scroll_to(menu, layout, menu->top + beyond);

    ph_point shift = {pointer->at.x - menu->press_x, pointer->at.y - menu->press_y};
    if (menu->carried < layout->listed)
        shift.y += (menu->top - menu->press_top) * layout->row.height;
    menu->drag = ph_vec(shift.x, shift.y);
    ph_rect carried = ph_menu_item_at(menu, layout, menu->carried).rect;
    carried.x += shift.x;
    carried.y += shift.y;
    int target = item_at(menu, layout, pointer->at, carried);
    menu->selected = target < 0 ? menu->carried : target;
    if (pointer->held) return false;
    menu->carrying = menu->selected != menu->carried;
    return menu->carrying;
}

static bool go_on(ph_menu *menu, const ph_menu_layout *layout, const ph_pointer *pointer,
                  int *change) {
    if (menu->gesture == PH_GESTURE_TAP) {
        ph_menu_item item = ph_menu_item_at(menu, layout, menu->selected);
        if (is_near(pointer, menu->press_x, menu->press_y))
            return !pointer->held && click(&item, pointer->at.x, change);
        menu->gesture = item.draggable ? PH_GESTURE_DRAG : PH_GESTURE_SWIPE;
        menu->carrying = item.draggable;
        menu->carried = menu->selected;
        pointer->latest->ticks_left = 0;
    }
    if (menu->gesture == PH_GESTURE_DRAG) return menu->carrying && drag(menu, layout, pointer);
    int height = layout->row.height;
    if (menu->gesture == PH_GESTURE_SWIPE) {
        scroll_to(menu, layout, menu->press_top + (menu->press_y - pointer->at.y) / height);
    } else if (layout->in_view) {
        int64_t along = (int64_t)(pointer->at.y - layout->row.y) * layout->rows;
        scroll_to(menu, layout, (int)(along / (layout->in_view * height)) - layout->in_view / 2);
    }
    return false;
}

bool ph_menu_follow_pointer(ph_menu *menu, const ph_menu_layout *layout, const ph_pointer *pointer,
                            int *change) {
    /* A mouse that lies still takes nothing away from the keys. */
    bool moved =
        menu->seen_mouse && (pointer->at.x != menu->mouse_x || pointer->at.y != menu->mouse_y);
    menu->mouse_x = pointer->at.x;
    menu->mouse_y = pointer->at.y;
    menu->seen_mouse = true;
    scroll_to(menu, layout, menu->top + pointer->wheel);
    if (pointer->pressed) return press(menu, layout, pointer, change);
    if (menu->gesture) {
        bool clicked = go_on(menu, layout, pointer, change);
        if (!pointer->held) menu->gesture = PH_GESTURE_NONE;
        return clicked;
    }
    int under = moved || pointer->wheel ? item_at(menu, layout, pointer->at, (ph_rect){0}) : -1;
    if (under >= 0) menu->selected = under;
    return false;
}
