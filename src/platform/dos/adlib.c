/* The FM chip, at the address that the AdLib card gave it. */
#include "platform/dos/dos.h"

#include "base/hash.h"

enum { PORT = 0x388, BANK = 0x100 };
enum { TIMER = 2, TIMER_CONTROL = 4, LEVEL = 0x40, RELEASE = 0x80, KEY = 0xb0, RHYTHM = 0xbd };
enum { FOUR_OPERATORS = 0x104, OPL3_MODE = 0x105, OPERATOR_PLACES = 22, CHANNELS = 9 };

/* The nanoseconds that a chip needs after a write: 12 and 84 cycles of an OPL2's 3.58 MHz, and 32
 * of an OPL3's 14.32 MHz. */
enum { OPL2_ADDRESS_TIME = 3353, OPL2_DATA_TIME = 23467, OPL3_TIME = 2235 };

const char *const dos_chip_names[] = {"none", "OPL2", "OPL3"};

static ph_chip chip;
static int reads_after_address, reads_after_data;

/* The bus sets the pace of a read, whatever the processor. */
static void pause(int reads) {
    while (reads--) dos_in(PORT);
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    int port = address < BANK ? PORT : PORT + 2;
    dos_out(port, address & 0xff);
    pause(reads_after_address);
    dos_out(port + 1, value);
    pause(reads_after_data);
}

/* In nanoseconds, with an eighth off for safety. Buses differ, and some are run too fast. */
static int time_a_read(void) {
    uint32_t flags = dos_interrupts_disable(), start = dos_now();
    pause(1000);
    int time = (int)(dos_now() - start);
    dos_interrupts_restore(flags);
    return ph_max(time - time / 8, 1);
}

static void set_pauses(int read_time, int address_time, int data_time) {
    reads_after_address = address_time / read_time + 1;
    reads_after_data = data_time / read_time + 1;
}

static void reset_timers(void) {
    ph_platform_opl_write(TIMER_CONTROL, 0x60);
    ph_platform_opl_write(TIMER_CONTROL, 0x80);
}

/* The player's word for the chip, since some emulators of an OPL2 answer as an OPL3 does. */
static ph_chip chip_named_or(ph_chip found) {
    const char *name = dos_variable("PHOSPHOR_FM");
    for (int named = 0; named < PH_COUNT(dos_chip_names); named++)
        if (ph_hash_name(name) == ph_hash_name(dos_chip_names[named])) return (ph_chip)named;
    if (*name) ph_log(PH_LOG_WARNING, "PHOSPHOR_FM is ignored; set it to OPL2, OPL3 or none");
    return found;
}

/* A chip shows itself by running its timer, and an OPL2 by two bits that are always set. */
ph_chip dos_adlib_open(void) {
    int read_time = time_a_read();
    set_pauses(read_time, OPL2_ADDRESS_TIME, OPL2_DATA_TIME);
    reset_timers();
    uint8_t before = dos_in(PORT);
    ph_platform_opl_write(TIMER, 0xff);
    ph_platform_opl_write(TIMER_CONTROL, 0x21);
    dos_wait(2000);
    uint8_t after = dos_in(PORT);
    reset_timers();
    if ((before & 0xe0) == 0 && (after & 0xe0) == 0xc0)
        chip = after & 6 ? PH_CHIP_OPL2 : PH_CHIP_OPL3;
    chip = chip_named_or(chip);
    if (chip == PH_CHIP_OPL3) set_pauses(read_time, OPL3_TIME, OPL3_TIME);
    if (chip)
        dos_log_note("FM: %d and %d reads of %d ns after an address and a value",
                     reads_after_address, reads_after_data, read_time);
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
