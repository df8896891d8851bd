#include "platform/dos/dos.h"

#include "platform/pc/scancode.h"

enum { IRQ = 1, DATA = 0x60, RELEASED = 0x80, EXTENDED = 0xe0, PAUSE = 0xe1, BREAK = 0x46 };
enum { BIOS_SHIFTS = 0x417, BIOS_MORE_SHIFTS = 0x496, QUEUE_SIZE = 64 };

static bool held[PH_BUTTON_COUNT];
static volatile bool wants_out;
static volatile uint32_t put_count, taken_count;
static volatile struct {
    uint8_t key;
    bool down;
} queue[QUEUE_SIZE];

static void change(uint8_t key, bool down) {
    /* Presses leave room for the releases, so that no key sticks. */
    uint32_t room = down ? QUEUE_SIZE / 2 : QUEUE_SIZE;
    if (key == PH_NO_BUTTON || held[key] == down || put_count - taken_count >= room) return;
    held[key] = down;
    queue[put_count % QUEUE_SIZE].key = key;
    queue[put_count % QUEUE_SIZE].down = down;
    put_count++;
}

static bool is_way_out(uint8_t key) {
    bool alt = held[PH_KEY_LEFT_ALT] || held[PH_KEY_RIGHT_ALT];
    bool control = held[PH_KEY_LEFT_CONTROL] || held[PH_KEY_RIGHT_CONTROL];
    bool deletes = key == PH_KEY_DELETE || key == PH_KEY_NUMPAD_PERIOD;
    return alt && (key == PH_KEY_F4 || (control && deletes));
}

static bool on_keyboard(void) {
    static bool extended;
    static int pause_bytes;
    uint8_t byte = dos_in(DATA), code = byte % RELEASED;
    if (byte == PAUSE) {
        pause_bytes = 2;
    } else if (pause_bytes > 0) {
        pause_bytes--;
    } else if (byte != EXTENDED) {
        uint8_t key = (uint8_t)ph_pc_button(code, extended);
        if (is_way_out(key) || (extended && code == BREAK)) wants_out = true;
        change(key, byte < RELEASED);
    }
    extended = byte == EXTENDED;
    return false;
}

void dos_keyboard_start(void) {
    dos_irq_claim(IRQ, on_keyboard);
}

void dos_keyboard_stop(void) {
    /* The BIOS missed the release of any Shift, Ctrl or Alt that was held at the start. */
    uint8_t *shifts = dos_low(BIOS_SHIFTS), *more_shifts = dos_low(BIOS_MORE_SHIFTS);
    shifts[0] &= 0xf0;
    shifts[1] &= 0xfc;
    *more_shifts &= 0xf0;
}

bool dos_keyboard_wants_out(void) {
    return wants_out;
}

bool dos_keyboard_poll(ph_event *event) {
    if (taken_count == put_count) return false;
    uint32_t place = taken_count % QUEUE_SIZE;
    *event = (ph_event){.type = PH_EVENT_BUTTON, .code = queue[place].key, .x = queue[place].down};
    taken_count++;
    return true;
}
