/* Songs play from the timer's interrupt. Samples may need the disk, so the main loop mixes them. */
#include "platform/dos/dos.h"

#include "audio/device.h"

/* In milliseconds. The least lasts for a frame at the slowest frame rate, and for one of the
 * timer's periods, by which the card's position may be out of date. */
enum { MIN_LEAD = 36, MAX_LEAD = 64 };

/* The microseconds that a block of samples, and a part of streamed music, usually take. */
enum { MIXING_TIME = 300, READING_TIME = 2000 };

static ph_audio_device device;

static void on_tick(int32_t microseconds) {
    if (device.rate) dos_blaster_update_position();
    if (device.chip) ph_audio_advance_card(microseconds);
}

bool ph_platform_audio_open(ph_audio_device *granted) {
    dos_sound_close();
    device.chip = dos_adlib_open();
    device.rate = dos_blaster_open();
    device.channels = 1;
    dos_log_note("sound: FM chip %s, samples at %d Hz", dos_chip_names[device.chip], device.rate);
    dos_clock_listen(on_tick);
    *granted = device;
    return device.chip || device.rate || dos_failed("No AdLib or Sound Blaster was found");
}

void dos_sound_feed(void) {
    while (device.rate && dos_blaster_mix(MIN_LEAD)) continue;
}

void dos_sound_work_ahead(uint32_t spare) {
    if (!device.rate) return;
    uint32_t start = dos_now();
    if (spare > READING_TIME) ph_audio_read_ahead();
    while (dos_now() - start + MIXING_TIME < spare && dos_blaster_mix(MAX_LEAD)) continue;
}

void dos_sound_close(void) {
    dos_clock_listen(NULL);
    if (device.rate) dos_blaster_close();
    if (device.chip) dos_adlib_close();
    device = (ph_audio_device){0};
}
