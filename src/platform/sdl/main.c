#include "platform/hosted/hosted.h"
#include "runtime/engine.h"

#include <time.h>

static void sleep_until(uint64_t wake) {
    struct timespec time = {(time_t)(wake / 1000000), (long)(wake % 1000000 * 1000)};
    if (wake) clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL);
}

int main(int argc, char **argv) {
    ph_hosted_use_embedded_pack();
    int status = ph_engine_start(argc, argv);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    for (uint64_t wake = 0; ph_engine_step(&wake);) sleep_until(wake);
    ph_platform_exit(ph_engine_stop());
}
