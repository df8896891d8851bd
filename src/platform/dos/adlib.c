/* The FM chip, at the address that the AdLib card gave it. */
#include "platform/dos/dos.h"

enum { PORT = 0x388, BANK = 0x100 };
enum { TIMER = 2, TIMER_CONTROL = 4, LEVEL = 0x40, RELEASE = 0x80, KEY = 0xb0, RHYTHM = 0xbd };
enum { FOUR_OPERATORS = 0x104, OPL3_MODE = 0x105, OPERATOR_PLACES = 22, CHANNELS = 9 };

static ph_chip chip;

/* A read takes about a microsecond on any machine, as the bus sets the pace. */
static void pause(int reads) {
    while (reads--) dos_in(PORT);
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    int port = address < BANK ? PORT : PORT + 2;
    dos_out(port, address & 0xff);
    pause(chip == PH_CHIP_OPL3 ? 1 : 6);
    dos_out(port + 1, value);
    pause(chip == PH_CHIP_OPL3 ? 2 : 35);
}

static void reset_timers(void) {
    ph_platform_opl_write(TIMER_CONTROL, 0x60);
    ph_platform_opl_write(TIMER_CONTROL, 0x80);
}

/* A chip shows itself by running its timer, and an OPL2 by two bits that are always set. */
ph_chip dos_adlib_open(void) {
    reset_timers();
    uint8_t before = dos_in(PORT);
    ph_platform_opl_write(TIMER, 0xff);
    ph_platform_opl_write(TIMER_CONTROL, 0x21);
    dos_wait(2000);
    uint8_t after = dos_in(PORT);
    reset_timers();
    if ((before & 0xe0) == 0 && (after & 0xe0) == 0xc0)
        chip = after & 6 ? PH_CHIP_OPL2 : PH_CHIP_OPL3;
    return chip;
}

void dos_adlib_close(void) {
    for (int bank = 0; bank <= (chip == PH_CHIP_OPL3 ? BANK : 0); bank += BANK) {
        for (int place = 0; place < OPERATOR_PLACES; place++) {
            ph_platform_opl_write((uint16_t)(bank + LEVEL + place), 0x3f);
            ph_platform_opl_write((uint16_t)(bank + RELEASE + place), 0xff);
        }
        for (int channel = 0; channel < CHANNELS; channel++)
            ph_platform_opl_write((uint16_t)(bank + KEY + channel), 0);
    }
    ph_platform_opl_write(RHYTHM, 0);
    if (chip == PH_CHIP_OPL3) {
        ph_platform_opl_write(FOUR_OPERATORS, 0);
        ph_platform_opl_write(OPL3_MODE, 0);
    }
    chip = PH_CHIP_NONE;
}
