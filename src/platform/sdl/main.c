#include "platform/sdl/sdl.h"
#include "runtime/engine.h"

int main(int argc, char **argv) {
    ph_hosted_use_embedded_pack();
    int status = ph_engine_start(argc, argv);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    while (ph_sdl_step()) continue;
    ph_platform_exit(ph_engine_stop());
}
