#include "ui/text_field.h"

#include "base/bytes.h"
#include "base/utf8.h"
#include "gfx/font.h"
#include "ui/menu.h"
#include "world/world.h"

enum { MARGIN = 7, CARET_WIDTH = 5, BLINK_MILLISECONDS = 300 };

static const char stock_letters[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 ";

/** A field's text while it is worked on. */
typedef struct line {
    uint32_t characters[PH_MAX_TEXT_FIELD_LENGTH];
    int count, caret, most;
} line;

static line line_of(const ph_text_field *field, const ph_text_field_def *def) {
    char text[sizeof field->text + 1] = "";
    ph_copy(text, field->text, sizeof field->text);
    line whole = {.most = def->length > 0 ? ph_min(def->length, PH_MAX_TEXT_FIELD_LENGTH)
                                          : PH_MAX_TEXT_FIELD_LENGTH};
    for (const char *at = text; *at && whole.count < whole.most;)
        whole.characters[whole.count++] = ph_read_character(&at);
    whole.caret = whole.count - ph_clamp(field->after_caret, 0, whole.count);
    return whole;
}

/* Writes the first `count` characters over a zeroed field's text. */
static void write_text(const line *whole, int count, char *to) {
    for (int i = 0; i < count; i++) to += ph_utf8_encode(whole->characters[i], to);
}

/* The place of `character` in `letters`, or -1. */
static int place_in(const char *letters, uint32_t character) {
    for (int place = 0; *letters; place++)
        if (ph_read_character(&letters) == character) return place;
    return -1;
}

static void erase(line *whole, int at) {
    if (at < 0) return;
    whole->count--;
    ph_slide(&whole->characters[at], &whole->characters[at + 1],
             (size_t)(whole->count - at) * sizeof *whole->characters);
    whole->caret = at;
}

/* A full line is typed over, and a letter that the field lacks is tried in the other case. */
static void type(line *whole, uint32_t character, const char *letters) {
    bool has_case = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    if (letters && has_case && place_in(letters, character) < 0) character ^= 0x20;
    if (!ph_is_printable(character) || (letters && place_in(letters, character) < 0)) return;
    if (whole->caret == whole->most) return;
    if (whole->count < whole->most)
        ph_slide(&whole->characters[whole->caret + 1], &whole->characters[whole->caret],
                 (size_t)(whole->count++ - whole->caret) * sizeof *whole->characters);
    whole->characters[whole->caret++] = character;
}

static void take_typing(line *whole, ph_input input, const char *letters) {
    char typed[PH_TYPED_PER_TICK + 1] = "";
    ph_copy(typed, input.typed, sizeof input.typed);
    for (const char *at = typed; *at;) {
        uint32_t character = ph_read_character(&at);
        if (character == '\b')
            erase(whole, whole->caret - 1);
        else
            type(whole, character, letters);
    }
}

/* Turns the letter at the caret on or back, adding one if the caret is at the end. */
static void turn(line *whole, int step, const char *letters) {
    int total = 0;
    for (const char *at = letters; *at; total++) ph_read_character(&at);
    if (total == 0) return;
    whole->caret = ph_min(whole->caret, whole->most - 1);
    if (whole->caret == whole->count) whole->characters[whole->count++] = 0;
    uint32_t *character = &whole->characters[whole->caret];
    int place = place_in(letters, *character);
    for (place = place < 0 ? 0 : (place + step + total) % total; place >= 0; place--)
        *character = ph_read_character(&letters);
}

static ph_text_field_event edit(ph_text_field *field, const ph_text_field_def *def,
                                const ph_inputs *inputs, uint32_t held, uint32_t pressed) {
    line whole = line_of(field, def);
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        take_typing(&whole, inputs->players[player], def->letters);

    pressed = ph_menu_with_repeats(&field->held_ticks, held, field->open ? pressed : 0);
    if (pressed & (PH_HOLD(PH_UP) | PH_HOLD(PH_DOWN)))
        turn(&whole, pressed & PH_HOLD(PH_UP) ? 1 : -1,
             def->letters ? def->letters : stock_letters);
    else if (pressed & (PH_HOLD(PH_LEFT) | PH_HOLD(PH_RIGHT)))
        whole.caret = ph_clamp(whole.caret + (pressed & PH_HOLD(PH_LEFT) ? -1 : 1), 0, whole.count);
    else if (pressed & PH_HOLD(PH_FIRE) && !(pressed & PH_MENU_CHOICES))
        erase(&whole, ph_min(whole.caret, whole.count - 1));

    ph_text_field_event event = {.done = pressed & PH_HOLD(PH_CONFIRM),
                                 .back = pressed & PH_HOLD(PH_BACK)};
    while (event.done && whole.count > 0 && whole.characters[whole.count - 1] == ' ')
        erase(&whole, whole.count - 1);
    ph_text_field edited = {.after_caret = whole.count - whole.caret,
                            .held_ticks = field->held_ticks,
                            .open = !event.done && !event.back};
    write_text(&whole, whole.count, edited.text);
    event.changed = !ph_same_bytes(edited.text, field->text, ph_text_length(edited.text) + 1);
    *field = edited;
    return event;
}

ph_text_field_event ph_text_field_tick(ph_text_field *field, const ph_text_field_def *def) {
    ph_require_ticking("ph_text_field_tick");
    ph_world.requests.text_field = ph_world.scene.pause.held_off = true;
    ph_inputs inputs = {0};
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        inputs.players[player] = ph_player_input(player);
    return edit(field, def, &inputs, ph_player_input(PH_ANY_PLAYER).held,
                ph_menu_presses(PH_HOLD(PH_CONFIRM) | PH_HOLD(PH_FIRE)));
}

ph_text_field_event ph_text_field_step(ph_text_field *field, const ph_text_field_def *def,
                                       ph_input input, uint32_t pressed) {
    return edit(field, def, &(ph_inputs){.players = {input}}, input.held, pressed);
}

static int width_of(const line *whole, int count, const ph_text_style *font) {
    ph_text_field part = {0};
    write_text(whole, count, part.text);
    return count ? ph_text_measure(font, "%s", part.text).width : 0;
}

/* Text that is wider than the field scrolls to keep the caret in view. */
void ph_text_field_draw_with_caret(const ph_text_field *field, const ph_text_field_def *def,
                                   bool caret_shows) {
    ph_menu_style style = ph_menu_style_of(NULL);
    const ph_text_style font = {
        .font = style.font, .color = style.selected, .shadow = PH_BLACK, .verbatim = true};
    line whole = line_of(field, def);
    int caret = ph_min(whole.caret, whole.most - 1), left = width_of(&whole, caret, &font);
    int right = caret < whole.count ? width_of(&whole, caret + 1, &font) : left + CARET_WIDTH;
    ph_rect inside = {def->rect.x + MARGIN, def->rect.y, def->rect.width - 2 * MARGIN,
                      def->rect.height};
    int height = ph_text_line_height(&font), y = inside.y + (inside.height - height) / 2;
    int x = inside.x - ph_max(right - inside.width, 0);

    ph_menu_draw_window(def->rect);
    ph_rect clip = ph_draw_set_clip(inside);
    ph_text_field shown = {0};
    write_text(&whole, whole.count, shown.text);
    ph_text_draw_styled(x, y, &font, "%s", shown.text);
    if (caret_shows) ph_draw_rect((ph_rect){x + left, y + height, right - left, 1}, style.title);
    ph_draw_set_clip(clip);
}

void ph_text_field_draw(const ph_text_field *field, const ph_text_field_def *def) {
    int32_t blinks = ph_scene_age() / ph_duration_ticks(ph_milliseconds(BLINK_MILLISECONDS));
    ph_text_field_draw_with_caret(field, def, blinks % 3 != 2);
}
