/* The keyboard, from its interrupt. An interrupt cannot take memory, so it does not touch the event
 * queue. It counts each key's presses and releases, and notes the order of the first 256, which is
 * many seconds of typing. Once in a frame the main loop turns all that were counted into events. */
#include "platform/dos/dos.h"

#include "platform/pc/scancode.h"

enum { IRQ = 1, DATA = 0x60, RELEASED = 0x80, EXTENDED = 0xe0, PAUSE = 0xe1, BREAK = 0x46 };
enum { PRINT_SCREEN = 0x37 };
enum { BIOS_SHIFTS = 0x417, BIOS_MORE_SHIFTS = 0x496 };

static bool held[PH_BUTTON_COUNT];
static volatile bool wants_to_quit, is_shared;

/* What has happened since the last frame. */
static uint32_t changes_of[PH_BUTTON_COUNT];
static uint8_t order[256];
static volatile uint32_t change_count;

static void change(uint8_t key, bool down) {
    if (key == PH_NO_BUTTON || held[key] == down) return;
    held[key] = down;
    changes_of[key]++;
    if (change_count < sizeof order) order[change_count] = key;
    change_count++;
}

static bool is_control_held(void) {
    return held[PH_KEY_LEFT_CONTROL] || held[PH_KEY_RIGHT_CONTROL];
}

static bool is_quit_chord(uint8_t key) {
    bool alt = held[PH_KEY_LEFT_ALT] || held[PH_KEY_RIGHT_ALT];
    bool deletes = key == PH_KEY_DELETE || key == PH_KEY_NUMPAD_PERIOD;
    return alt && (key == PH_KEY_F4 || (is_control_held() && deletes));
}

/* The BIOS never gets the keys with which it would reboot, break, pause or print. */
static bool on_keyboard(void) {
    static bool extended;
    static int pause_bytes;
    uint8_t byte = dos_in(DATA), code = byte % RELEASED;
    bool passes = is_shared && byte == EXTENDED;
    if (byte == PAUSE) {
        pause_bytes = 2;
    } else if (pause_bytes > 0) {
        pause_bytes--;
    } else if (byte != EXTENDED) {
        uint8_t key = (uint8_t)ph_pc_button(code, extended);
        if (is_quit_chord(key) || (extended && code == BREAK)) wants_to_quit = true;
        change(key, byte < RELEASED);
        bool breaks = key == PH_KEY_C && is_control_held() && !held[PH_KEY_RIGHT_ALT];
        passes = is_shared && !wants_to_quit && !breaks && !(extended && code == PRINT_SCREEN);
    }
    extended = byte == EXTENDED;
    return passes;
}

void dos_keyboard_start(void) {
    dos_irq_claim(IRQ, on_keyboard);
}

/* The BIOS has missed the release of any Shift, Ctrl or Alt that was held when it last looked. */
void dos_keyboard_share(bool shared) {
    uint8_t *shifts = dos_low(BIOS_SHIFTS), *more_shifts = dos_low(BIOS_MORE_SHIFTS);
    shifts[0] &= 0xf0;
    shifts[1] &= 0xfc;
    *more_shifts &= 0xf0;
    if (shared) shifts[0] |= (uint8_t)(held[PH_KEY_RIGHT_SHIFT] | held[PH_KEY_LEFT_SHIFT] << 1);
    is_shared = shared;
}

void dos_keyboard_stop(void) {
    dos_keyboard_share(false);
}

bool dos_keyboard_wants_to_quit(void) {
    return wants_to_quit;
}

/* Presses and releases alternate, and the last of them leaves the key as it is held now. */
static void report_oldest_change(int key) {
    bool later_changes_are_odd = --changes_of[key] % 2;
    ph_event_queue_add_button(0, (ph_button)key, held[key] != later_changes_are_odd);
}

void dos_keyboard_read(void) {
    if (change_count == 0) return;
    uint32_t flags = dos_interrupts_disable();
    for (uint32_t i = 0; i < change_count && i < sizeof order; i++) report_oldest_change(order[i]);
    if (change_count > sizeof order)
        for (int key = 0; key < PH_BUTTON_COUNT; key++)
            while (changes_of[key] > 0) report_oldest_change(key);
    change_count = 0;
    dos_interrupts_restore(flags);
}
