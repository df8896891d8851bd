/* A platform with no display or devices, whose clock and input are made up by its caller.
 * The tests and the tool run the engine on it. */
#ifndef PH_PLATFORM_HEADLESS_H
#define PH_PLATFORM_HEADLESS_H

#include "platform/hosted/hosted.h"

typedef struct ph_headless_machine {
    uint64_t time; /**< What ph_platform_time gives. */
    bool fullscreen;
    ph_request latest[PH_REQUEST_RUMBLE + 1]; /**< The last request of each type. */
    void (*on_show)(const ph_platform_frame *frame);
    void (*on_exit)(int status); /**< Called before the process ends; it may jump away. */
    ph_audio_device audio;       /**< What is granted. Its caller then pulls the samples. */
    const char *audio_fault;     /**< If not NULL, why there is no sound device. */
    void (*on_opl_write)(uint16_t address, uint8_t value);
} ph_headless_machine;

extern ph_headless_machine ph_headless;

/** Queues an event for ph_platform_poll. */
void ph_headless_send(ph_event event);

#endif
