/* Which player has which device. The first player has every device, and every key, that no other
 * has taken by joining. A tick learns of all this only through `present` in each player's input. */
#ifndef PH_INPUT_SEATS_H
#define PH_INPUT_SEATS_H

#include "input/bindings.h"
#include "platform/platform.h"

/** A gamepad is PH_DEVICE_PAD plus its number. The mouse counts as part of the keyboard. */
typedef enum ph_device {
    PH_NO_DEVICE,
    PH_DEVICE_KEYBOARD,
    PH_DEVICE_PAD,
    PH_DEVICE_TOUCH = PH_DEVICE_PAD + PH_TOUCH_SCREEN,
    PH_DEVICE_COUNT
} ph_device;

static inline bool ph_is_pad(ph_device device) {
    return device >= PH_DEVICE_PAD && device < PH_DEVICE_TOUCH;
}

/** Has everyone but the first player leave. */
void ph_seats_reset(void);

/** The device that `player` joined with, or that the first player used last; or PH_NO_DEVICE. */
ph_device ph_seat_device(int player);

/** The player whom a press of `button` on `device` is for. Only a key's `button` matters. */
int ph_seat_owner(ph_device device, ph_button button);

/** Notes that the first player has used `device`, unless it is another's. A stick has
 *  PH_NO_BUTTON. */
void ph_seats_use(ph_device device, ph_button button);

/** The key with which an absent player would join, or PH_NO_BUTTON. */
ph_button ph_seat_join_key(int player);

/** Whether someone could join with this gamepad. */
bool ph_seats_pad_is_free(ph_device pad);

/** Seats one of the first `players` players if this press asks for that, and says whether it did.
 */
bool ph_seats_join(ph_device device, ph_button button, int players);

/** Leaves `player` with no device. */
void ph_seat_leave(int player);

#endif
