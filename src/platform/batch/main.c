/* A main() for the headless platform, where there is no SDL to build against: --headless runs. */
#include "platform/headless/headless.h"
#include "runtime/engine.h"

int main(int argc, char **argv) {
    ph_hosted_use_embedded_pack();
    int status = ph_engine_start(argc, argv);
    if (status != PH_ENGINE_RUNNING) return status;
    while (ph_engine_step(&ph_headless.time)) continue;
    return ph_engine_stop();
}
