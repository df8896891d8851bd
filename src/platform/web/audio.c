/* The page's instance only queues commands. A second instance, on the browser's audio thread, is
 * sent them and mixes: sharing one memory instead would need headers that many hosts cannot set. */
#include "audio/audio.h"
#include "audio/device.h"
#include "platform/web/web.h"

enum { CHANNELS = 2 };

static ph_audio_command command;

bool ph_platform_audio_open(ph_audio_device *granted) {
    *granted = (ph_audio_device){.rate = ph_host_audio_open(), .channels = CHANNELS};
    return granted->rate != 0;
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    (void)address, (void)value;
}

const ph_audio_command *ph_web_take_command(void) {
    return ph_audio_take(&command) ? &command : NULL;
}

ph_audio_command *ph_web_mixer_start(void) {
    static ph_pack pack;
    bool started = ph_pack_open(&pack, NULL, NULL) &&
                   ph_audio_start(&(ph_audio_setup){.pack = &pack, .device = true});
    return started ? &command : NULL;
}

void ph_web_mixer_send(void) {
    ph_audio_send(&command);
}

const int16_t *ph_web_mixer_render(void) {
    static int16_t samples[PH_WEB_MIXER_FRAMES * CHANNELS];
    ph_audio_render(samples, PH_WEB_MIXER_FRAMES);
    return samples;
}
