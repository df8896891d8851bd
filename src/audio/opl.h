/* The OPL3 synthesizer: a Yamaha YMF262 in integers. Only opl*.c refer to it, so a program that
 * plays a real chip links none of it. */
#ifndef PH_AUDIO_OPL_H
#define PH_AUDIO_OPL_H

#include <stdbool.h>
#include <stdint.h>

/** The chip's frames in a second. */
enum { PH_OPL_RATE = 49716 };

typedef struct ph_opl {
    uint8_t registers[512];
} ph_opl;

/** Puts the chip in its power-on state. The first call fills shared tables, so make it before any
 *  other thread uses a chip. */
void ph_opl_reset(ph_opl *chip);

/** Writes the register at `address`, from 0 to 0x1ff. It takes effect with the next frame. */
void ph_opl_write(ph_opl *chip, int address, uint8_t value);

/** Makes the next `frames` pairs of left and right samples. */
void ph_opl_render(ph_opl *chip, int16_t *stereo, int frames);

/** Whether every note has died away. */
bool ph_opl_silent(const ph_opl *chip);

#endif
