#include "gfx/font.h"
#include "ui/menu.h"
#include "world/registry.h"

#include <phosphor/input.h>
#include <phosphor/sprite.h>

enum { DEFAULT_PADDING = 8, COLUMN_GAP = 16 };

/* An upright phone fits the screen to its width, of which a thumb needs between these shares. */
enum { MOST_THUMBS_ACROSS = 14, FEWEST_THUMBS_ACROSS = 11 };

static ph_color either(ph_color given, ph_color otherwise) {
    return given ? given : otherwise;
}

ph_menu_style ph_menu_style_of(const ph_menu_style *style) {
    ph_menu_style full = style ? *style : ph_registry.game->menu_style;
    full.fill = either(full.fill, PH_NAVY);
    full.border = either(full.border, PH_GRAY);
    full.title = either(full.title, PH_YELLOW);
    full.text = either(full.text, PH_LIGHT_GRAY);
    full.selected = either(full.selected, PH_WHITE);
    full.disabled = either(full.disabled, PH_GRAY);
    full.highlight = either(full.highlight, PH_BLUE);
    if (!full.padding) full.padding = DEFAULT_PADDING;
    return full;
}

static int width_of(const ph_text_style *font, const char *text) {
    return text ? ph_text_measure_largest(font, text).width : 0;
}

static ph_menu_item described(const ph_menu_def *def, int index) {
    return def->item ? def->item(index) : def->items[index];
}

static int count_of(const ph_menu_def *def) {
    if (def->item) return ph_max(def->count, 0);
    int count = 0;
    for (const ph_menu_item *item = def->items; count < PH_MAX_MENU_ITEMS; item++, count++)
        if (!item->label && !item->sprite && !item->rect.width) break;
    return count;
}

/* Buttons come last, so the first is found by halving. */
static int first_button(const ph_menu_def *def, int count) {
    int low = 0;
    for (int high = count; low < high;) {
        int middle = low + (high - low) / 2;
        if (described(def, middle).rect.width)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* Only so many items are measured, so that a long list costs no more than a short one. */
static ph_point measure_cell(ph_menu_layout *layout, const ph_text_style *font) {
    int border = layout->style.button ? 2 : 0;
    ph_point cell = {0, ph_text_line_height(font) + PH_MENU_ROW_GAP + border};
    for (int i = 0; i < ph_min(layout->listed, PH_MAX_MENU_ITEMS); i++) {
        ph_menu_item item = described(layout->def, i);
        ph_rect picture = item.sprite ? ph_sprite_canvas(item.sprite, item.frame) : (ph_rect){0};
        layout->picture_width = ph_max(layout->picture_width, picture.width);
        cell.y = ph_max(cell.y, picture.height + PH_MENU_ROW_GAP);
        if (!item.label) continue;
        int right = ph_max(width_of(font, item.value), item.levels * PH_MENU_NOTCH);
        cell.x = ph_max(cell.x, width_of(font, item.label) + (right ? COLUMN_GAP + right : 0));
    }
    bool has_both = cell.x && layout->picture_width;
    cell.x += layout->picture_width + (cell.x ? 2 + has_both : 1) * PH_MENU_INSET;
    return (ph_point){ph_max(cell.x, layout->def->cell.x), ph_max(cell.y, layout->def->cell.y)};
}

/* A list keeps its size if the game has given one, or has put buttons round it. */
static bool grows_for_touch(const ph_menu_layout *layout) {
    return ph_touch_in_use() && layout->rows && !layout->def->cell.y &&
           layout->listed == layout->count;
}

/* As tall as lets all the rows show about the list's middle, within a thumb's limits. */
static int touch_row_height(const ph_menu_layout *layout, int frame) {
    int room = ph_screen_height() - 2 * ph_abs(layout->def->offset.y) - frame;
    return ph_clamp(room / layout->rows, ph_screen_width() / MOST_THUMBS_ACROSS,
                    ph_screen_width() / FEWEST_THUMBS_ACROSS);
}

ph_menu_layout ph_menu_layout_of(const ph_menu_def *def) {
    ph_menu_layout layout = {.def = def,
                             .style = ph_menu_style_of(def->style),
                             .count = count_of(def),
                             .columns = ph_max(def->columns, 1)};
    layout.listed = first_button(def, layout.count);
    layout.rows = (layout.listed + layout.columns - 1) / layout.columns;

    const ph_text_style font = {.font = layout.style.font};
    ph_point cell = measure_cell(&layout, &font);
    int padding = layout.style.padding;
    int width = ph_max(cell.x * layout.columns, width_of(&font, def->title) + 2 * PH_MENU_INSET);
    width = ph_min(ph_max(width + 2 * padding, def->width), ph_screen_width());
    int heading = def->title ? ph_text_line_height(&font) + 2 * PH_MENU_ROW_GAP : 0;
    bool grows = grows_for_touch(&layout);
    if (grows) cell.y = ph_max(cell.y, touch_row_height(&layout, 2 * padding + heading));
    int most = ph_max((ph_screen_height() - 2 * padding - heading) / cell.y, 1);
    layout.in_view = ph_min(def->rows > 0 ? ph_min(def->rows, most) : most, layout.rows);
    int height = 2 * padding + heading + layout.in_view * cell.y;
    layout.window = (ph_rect){(ph_screen_width() - width) / 2 + def->offset.x,
                              (ph_screen_height() - height) / 2 + def->offset.y, width, height};
    if (grows) layout.window.y = ph_max(ph_min(layout.window.y, ph_screen_height() - height), 0);
    layout.row = (ph_rect){layout.window.x + padding, layout.window.y + padding + heading,
                           (width - 2 * padding) / layout.columns, cell.y};
    return layout;
}

ph_menu_item ph_menu_item_at(const ph_menu *menu, const ph_menu_layout *layout, int index) {
    if (index < 0 || index >= layout->count) return (ph_menu_item){.disabled = true};
    ph_menu_item item = described(layout->def, index);
    if (menu->carrying && index == menu->carried) item.disabled = false;
    if (index >= layout->listed) return item;
    item.rect = layout->row;
    item.rect.x += index % layout->columns * item.rect.width;
    item.rect.y += (index / layout->columns - menu->top) * item.rect.height;
    return item;
}

bool ph_menu_item_shows(const ph_menu *menu, const ph_menu_layout *layout, int index) {
    if (index >= layout->listed) return true;
    int row = index / layout->columns - menu->top;
    return row >= 0 && row < layout->in_view;
}

ph_rect ph_menu_scroll_bar(const ph_menu_layout *layout) {
    if (layout->rows <= layout->in_view) return (ph_rect){0};
    int padding = layout->style.padding;
    return (ph_rect){layout->window.x + layout->window.width - padding, layout->row.y, padding,
                     layout->in_view * layout->row.height};
}
