/* Timing goes by the text as it is written, and the box is as large as any translation needs, so a
 * dialogue plays alike in every language. */
#include "gfx/font.h"
#include "ui/menu.h"
#include "world/world.h"

#include <phosphor/dialogue.h>
#include <phosphor/sound.h>
#include <phosphor/sprite.h>

enum {
    LETTERS_A_SECOND = 45,
    LETTERS_A_SOUND = 3,
    ANSWER_AFTER_MILLISECONDS = 250, /* so that hurrying through the text picks no answer */
    MARGIN = 4,
    WIDEST = 400,
    LEAST_LINES = 2,
    CLOSED = -1,
};

/** Where the box and its parts are on the screen. */
typedef struct box_layout {
    ph_rect window, text;
    ph_point portrait;
    ph_text_style font;
} box_layout;

static const ph_dialogue_row *row_at(const ph_dialogue *box, int row) {
    bool exists = box->data && row >= 0 && row < ph_data_count(box->data);
    return exists ? PH_DATA(ph_dialogue_row, box->data, row) : NULL;
}

/* The first line from `row` on, which has `label` unless that is 0; or CLOSED. */
static int find_line(const ph_dialogue *box, int row, ph_id label) {
    for (const ph_dialogue_row *each; (each = row_at(box, row)); row++)
        if (each->text && (!label || each->label == label)) return row;
    return CLOSED;
}

static void go_to(ph_dialogue *box, int row) {
    box->row = row;
    box->age = 0;
    box->menu = (ph_menu){0};
}

void ph_dialogue_open_(ph_dialogue *box, ph_data_id data, const char *label) {
    ph_require_ticking("ph_dialogue_open");
    if (ph_dialogue_showing(box)) return;
    box->data = data;
    go_to(box, find_line(box, 0, label ? ph_id_of(label) : 0));
    if (label && box->row == CLOSED)
        ph_fail("the dialogue has no line with the label \"%s\"; check its table", label);
}

static void go_on_from(ph_dialogue *box, int row) {
    ph_id next = row_at(box, row)->next;
    go_to(box, next == ph_id_of("end") ? CLOSED : find_line(box, next ? 0 : row + 1, next));
}

static int32_t typing_ticks(int letters) {
    return (int32_t)((int64_t)letters * ph_tick_millihertz() / 1000 / LETTERS_A_SECOND) + 1;
}

static int letters_typed(int32_t age) {
    return (int)((int64_t)age * 1000 * LETTERS_A_SECOND / ph_tick_millihertz()) + 1;
}

static bool takes_answer(const ph_dialogue *box, int32_t typed_at) {
    return box->age >= typed_at + ph_duration_ticks(ph_milliseconds(ANSWER_AFTER_MILLISECONDS));
}

static box_layout layout_of(const ph_dialogue_row *line) {
    ph_menu_style style = ph_menu_style_of(NULL);
    ph_rect picture = line->portrait ? ph_sprite_canvas(line->portrait, 0) : (ph_rect){0};
    int padding = style.padding, beside = picture.width ? picture.width + padding : 0;
    int width = ph_min(ph_screen_width() - 2 * MARGIN, WIDEST);
    box_layout layout = {.font = {.font = style.font,
                                  .color = style.selected,
                                  .shadow = PH_BLACK,
                                  .wrap = ph_max(width - 2 * padding - beside - MARGIN, 1),
                                  .line_spacing = 1}};
    int step = ph_text_line_height(&layout.font), heading = line->speaker ? step + 2 : 0;
    int text_height = ph_text_measure_largest(&layout.font, ph_string(line->text)).height;
    int inside = ph_max(heading + ph_max(text_height, LEAST_LINES * step), picture.height);
    int height = ph_min(inside + 2 * padding, ph_screen_height() - 2 * MARGIN);
    int x = (ph_screen_width() - width) / 2, y = ph_screen_height() - MARGIN - height;
    layout.window = (ph_rect){x, y, width, height};
    layout.portrait = (ph_point){x + padding - picture.x, y + padding - picture.y};
    layout.text = (ph_rect){x + padding + beside, y + padding + heading, layout.font.wrap + 1,
                            height - 2 * padding - heading + 1};
    return layout;
}

/* The answers are a menu above the box's right end. Gives their number. */
static int describe_answers(const ph_dialogue *box, ph_menu_def *def) {
    *def = (ph_menu_def){0};
    int count = 0;
    for (const ph_dialogue_row *row; count < PH_MAX_MENU_ITEMS &&
                                     (row = row_at(box, box->row + 1 + count)) && !row->text &&
                                     row->answer;)
        def->items[count++].label = ph_string(row->answer);
    if (!count) return 0;
    ph_rect below = layout_of(row_at(box, box->row)).window;
    ph_menu_layout menu = ph_menu_layout_of(def);
    def->cell.y = menu.row.height;
    def->rows = ph_max((below.y - 2 * menu.style.padding) / menu.row.height, 2);
    ph_rect centered = ph_menu_layout_of(def).window;
    def->offset = (ph_point){ph_max(below.x + below.width - centered.width, 0) - centered.x,
                             ph_max(below.y - centered.height, 0) - centered.y};
    return count;
}

static ph_id take_answer(ph_dialogue *box, const ph_menu_def *answers) {
    ph_menu_event event = ph_menu_tick(&box->menu, answers);
    if (!event.chosen) return 0;
    int row = box->row + 1 + event.item;
    go_on_from(box, row);
    return row_at(box, row)->event;
}

ph_id ph_dialogue_tick(ph_dialogue *box) {
    ph_require_ticking("ph_dialogue_tick");
    const ph_dialogue_row *line = row_at(box, box->row);
    if (!line) {
        box->data = 0;
        return 0;
    }
    /* A line takes no input on its first tick, on which the press that led to it may be fresh. */
    if (box->age <= 0) {
        box->age = 1;
        return line->event;
    }
    int32_t typed_at = typing_ticks(ph_text_count(ph_string(line->text)));
    ph_menu_def def;
    bool has_answers = describe_answers(box, &def) > 0;
    if (has_answers && takes_answer(box, typed_at)) return take_answer(box, &def);

    /* Until then, the whole screen is one button. */
    def = (ph_menu_def){.items = {{.rect = ph_screen_rect()}}};
    bool hurried = ph_menu_tick(&box->menu, &def).chosen;
    if (box->age >= typed_at && hurried && !has_answers) {
        go_on_from(box, box->row);
    } else if (box->age < typed_at && hurried) {
        box->age = typed_at;
    } else if (box->age < INT32_MAX) {
        int before = letters_typed(box->age++) / LETTERS_A_SOUND;
        ph_sound_id sound = ph_menu_style_of(NULL).type_sound;
        if (sound && box->age < typed_at && letters_typed(box->age) / LETTERS_A_SOUND != before)
            ph_sound_play(sound);
    }
    return 0;
}

/* Text that is taller than the screen scrolls as it is typed. */
static void draw_text(const box_layout *layout, const char *text, int letters) {
    int total = ph_max(ph_text_count(text), 1);
    ph_text_style font = layout->font;
    font.reveal = ph_clamp(letters, 1, total);
    int height = ph_text_measure(&font, "%s", text).height;
    int reached = (int)((int64_t)height * font.reveal / total) + 2 * ph_text_line_height(&font);
    int scroll = ph_max(ph_min(reached, height) - layout->text.height, 0);
    ph_rect clip = ph_draw_set_clip(layout->text);
    ph_text_draw_styled(layout->text.x, layout->text.y - scroll, &font, "%s", text);
    ph_draw_set_clip(clip);
}

static void draw_arrow(ph_rect window, const ph_menu_style *style) {
    int x = window.x + window.width - style->padding - 1;
    int y = window.y + window.height - style->padding - 3 + ph_scene_age() / 16 % 2;
    for (int reach = 2; reach >= 0; reach--, y++)
        ph_draw_rect((ph_rect){x - reach, y, 2 * reach + 1, 1}, style->title);
}

void ph_dialogue_draw(const ph_dialogue *box) {
    const ph_dialogue_row *line = row_at(box, box->row);
    if (!line) return;
    ph_menu_style style = ph_menu_style_of(NULL);
    box_layout layout = layout_of(line);
    ph_menu_draw_window(layout.window);
    if (line->portrait) ph_sprite_draw(line->portrait, 0, layout.portrait.x, layout.portrait.y);
    ph_text_draw_styled(
        layout.text.x, layout.window.y + style.padding,
        &(ph_text_style){.font = style.font, .color = style.title, .shadow = PH_BLACK}, "%s",
        ph_string(line->speaker));
    const char *text = ph_string(line->text);
    int32_t typed_at = typing_ticks(ph_text_count(text));
    draw_text(&layout, text, letters_typed(ph_min(box->age, typed_at)));
    ph_menu_def answers;
    if (!describe_answers(box, &answers)) {
        if (box->age >= typed_at) draw_arrow(layout.window, &style);
    } else if (takes_answer(box, typed_at)) {
        ph_menu_draw(&box->menu, &answers);
    }
}
