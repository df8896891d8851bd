#include "platform/sdl/sdl.h"
#include "runtime/engine.h"
#include "runtime/workbench.h"

int main(int argc, char **argv) {
    ph_hosted_use_embedded_pack();
    if (!PH_HAS_WORKBENCH) ph_hosted_catch_null_pointers(); /* The workbench says more. */
    int status = ph_engine_start(argc, argv);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    while (ph_sdl_step()) continue;
    ph_platform_exit(ph_engine_stop());
}
