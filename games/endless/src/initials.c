#include "initials.h"

#include "look.h"

enum { ERASE = 26, DONE, KEYS };

static ph_menu_item key(int index) {
    static const char *const labels[KEYS] = {"A", "B", "C", "D", "E", "F", "G",   "H", "I", "J",
                                             "K", "L", "M", "N", "O", "P", "Q",   "R", "S", "T",
                                             "U", "V", "W", "X", "Y", "Z", "DEL", "OK"};
    return (ph_menu_item){.label = labels[index]};
}

static const ph_menu_style style = {KEYS_STYLE};
static const ph_menu_def grid = {.item = key,
                                 .count = KEYS,
                                 .columns = 7,
                                 .cell = {38, THUMB},
                                 .offset = {0, 25},
                                 .style = &style};

static void add(initials_entry *entry, int letter) {
    if (entry->count < INITIALS) entry->text[entry->count++] = (char)('A' + letter);
    if (entry->count == INITIALS) entry->keys.selected = DONE;
}

static void erase(initials_entry *entry) {
    if (entry->count > 0) entry->text[--entry->count] = '\0';
}

/* Some letters also steer and fire, and the player may still be tapping one from the fight. */
static bool still_flying(void) {
    for (ph_action action = PH_LEFT; action <= PH_FIRE; action++)
        if (ph_player_pressed(PH_ANY_PLAYER, action) && !ph_fresh_press(action)) return true;
    return false;
}

static void type(initials_entry *entry, char character) {
    int letter = (character | ('a' - 'A')) - 'a';
    if (character == '\b')
        erase(entry);
    else if (letter >= 0 && letter < ERASE)
        add(entry, letter);
    else
        return;
    entry->keys.selected = DONE;
    ph_sound_play(SOUND_MOVE);
}

bool initials_tick(initials_entry *entry) {
    ph_menu_event event = ph_menu_tick(&entry->keys, &grid);
    const char *typed = ph_typed();
    /* Backspace both types and goes back, and must erase only once. */
    if ((event.back && !*typed) || (event.chosen && event.item == ERASE)) erase(entry);
    if (event.chosen && event.item < ERASE) add(entry, event.item);
    for (; *typed && !still_flying(); typed++) type(entry, *typed);
    return event.chosen && event.item == DONE;
}

void initials_draw(const initials_entry *entry) {
    for (int i = 0; i < INITIALS; i++) {
        int x = SCREEN_MIDDLE + (i - 1) * 30;
        ph_sprite_draw_window(SPRITE_SLOT, i == entry->count && blink(),
                              (ph_rect){x - 13, 37, 26, 24});
        LABEL(x, 41, FONT_HEADING, CENTER, "%.1s", &entry->text[i]);
    }
    ph_menu_draw(&entry->keys, &grid);
}
