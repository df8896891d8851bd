/* The PC keyboard's scan code set 1, which DOS and Windows both report. */
#ifndef PH_PLATFORM_PC_SCANCODE_H
#define PH_PLATFORM_PC_SCANCODE_H

#include <phosphor/button.h>
#include <stdbool.h>
#include <stdint.h>

/** The key with this code, from 0 to 0x7f, or PH_NO_BUTTON. `extended` is for one after 0xe0. */
ph_button ph_pc_button(uint8_t code, bool extended);

#endif
