/* The DOS keyboard driver, with this file in place of the machine. */
#include "input/event_queue.h"
#include "support/check.h"

static uint8_t port, bios[2];

#define PH_PLATFORM_DOS_H
#define dos_in(address) port
#define dos_low(address) bios
#define dos_irq_claim(irq, handler) (void)(handler)
#define dos_interrupts_disable() 0
#define dos_interrupts_restore(flags) (void)(flags)
void dos_keyboard_start(void), dos_keyboard_stop(void), dos_keyboard_read(void);
void dos_keyboard_share(bool shared);
bool dos_keyboard_wants_to_quit(void);
// NOLINTBEGIN(bugprone-suspicious-include)
#include "platform/dos/keyboard.c"
#include "platform/pc/scancode.c"
// NOLINTEND(bugprone-suspicious-include)

enum { SCAN_A = 0x1e, SCAN_S = 0x1f };

static void interrupt(int scan_code, bool down) {
    port = (uint8_t)(down ? scan_code : scan_code + RELEASED);
    on_keyboard();
}

static void expect(ph_button key, bool down) {
    ph_event event;
    assert_true(ph_event_queue_poll(&event, dos_keyboard_read));
    assert_int_equal(event.code, key);
    assert_int_equal(event.x, down);
}

TEST(keys_come_in_the_order_typed_without_repeats) {
    interrupt(SCAN_S, true);
    interrupt(SCAN_A, true);
    interrupt(SCAN_A, true);
    interrupt(SCAN_S, false);
    interrupt(SCAN_A, false);
    expect(PH_KEY_S, true);
    expect(PH_KEY_A, true);
    expect(PH_KEY_S, false);
    expect(PH_KEY_A, false);
    assert_false(ph_event_queue_poll(&(ph_event){0}, dos_keyboard_read));
}

TEST(no_press_or_release_is_lost_in_a_long_stall) {
    for (int i = 0; i < 1001; i++) interrupt(SCAN_A, i % 2 == 0);
    for (int i = 0; i < 4; i++) interrupt(SCAN_S, i % 2 == 0);
    for (int i = 0; i < 1001; i++) expect(PH_KEY_A, i % 2 == 0);
    for (int i = 0; i < 4; i++) expect(PH_KEY_S, i % 2 == 0);
    assert_false(ph_event_queue_poll(&(ph_event){0}, dos_keyboard_read));
}

static bool reaches_bios(int byte) {
    port = (uint8_t)byte;
    return on_keyboard();
}

TEST(the_bios_sees_keys_only_for_typing_and_never_one_that_would_stop_the_machine) {
    enum { SCAN_CONTROL = 0x1d, SCAN_ALT = 0x38, SCAN_C = 0x2e, SCAN_DELETE = 0x53 };
    assert_false(reaches_bios(SCAN_A));
    dos_keyboard_share(true);
    assert_true(reaches_bios(SCAN_A + RELEASED));
    assert_false(reaches_bios(PAUSE) || reaches_bios(SCAN_CONTROL) || reaches_bios(0x45));
    assert_true(reaches_bios(EXTENDED));
    assert_false(reaches_bios(PRINT_SCREEN));
    assert_true(reaches_bios(SCAN_CONTROL));
    assert_false(reaches_bios(SCAN_C));
    assert_true(reaches_bios(SCAN_ALT));
    assert_false(reaches_bios(SCAN_DELETE));
}
