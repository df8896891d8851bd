#include "ui/menu.h"
#include "world/registry.h"

#include <phosphor/text.h>

enum { DEFAULT_PADDING = 8, COLUMN_GAP = 16, ROW_GAP = 3 };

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
    return text ? ph_text_measure(font, "%s", text).width : 0;
}

ph_menu_layout ph_menu_layout_of(const ph_menu_def *def) {
    ph_menu_layout layout = {.style = ph_menu_style_of(def->style)};
    const ph_text_style font = {.font = layout.style.font};
    int width = width_of(&font, def->title), padding = layout.style.padding;
    for (; layout.count < PH_MAX_MENU_ITEMS && def->items[layout.count].label; layout.count++) {
        const ph_menu_item *item = &def->items[layout.count];
        int right = ph_max(width_of(&font, item->value), item->levels * PH_MENU_NOTCH);
        width = ph_max(width, width_of(&font, item->label) + (right ? COLUMN_GAP + right : 0));
    }
    width = ph_min(ph_max(width + 2 * (PH_MENU_INSET + padding), def->width), ph_screen_width());
    int row = ph_text_line_height(&font) + ROW_GAP, heading = def->title ? row + ROW_GAP : 0;
    layout.in_view =
        ph_min(ph_max((ph_screen_height() - 2 * padding - heading) / row, 1), layout.count);
    int height = 2 * padding + heading + layout.in_view * row;
    layout.window = (ph_rect){(ph_screen_width() - width) / 2 + def->offset.x,
                              (ph_screen_height() - height) / 2 + def->offset.y, width, height};
    layout.row = (ph_rect){layout.window.x + padding, layout.window.y + padding + heading,
                           width - 2 * padding, row};
    return layout;
}
