#include "platform/headless/headless.h"

#include "ui/play_online.h"

#include "input/event_queue.h"

#include <stdlib.h>

ph_headless_machine ph_headless;

void ph_headless_send(ph_event event) {
    ph_event_queue_add(event);
}

bool ph_platform_poll(ph_event *event) {
    return ph_event_queue_poll(event, NULL);
}

uint64_t ph_platform_time(void) {
    return ph_headless.time;
}

bool ph_platform_open(const ph_platform_setup *setup) {
    ph_online_set_screen(NULL); /* A test that presses keys at random must reach no network. */
    ph_headless.fullscreen = setup->fullscreen;
    return true;
}

void ph_platform_show(const ph_platform_frame *frame) {
    if (ph_headless.on_show) ph_headless.on_show(frame);
}

void ph_platform_request(const ph_request *request) {
    if (request->type == PH_REQUEST_FULLSCREEN) ph_headless.fullscreen = request->value;
    ph_headless.latest[request->type] = *request;
}

bool ph_platform_audio_open(ph_audio_device *granted) {
    if (ph_headless.audio_fault) return ph_hosted_failed(ph_headless.audio_fault);
    *granted = ph_headless.audio;
    return true;
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    if (ph_headless.on_opl_write) ph_headless.on_opl_write(address, value);
}

void ph_platform_exit(int status) {
    if (ph_headless.on_exit) ph_headless.on_exit(status);
    exit(status);
}
