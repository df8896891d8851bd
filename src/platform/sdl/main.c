#include "platform/sdl/sdl.h"
#include "runtime/engine.h"
#include "runtime/workbench.h"

#include <signal.h>

/* The signal comes from a trap in the game's own code, never from inside the C library. */
static void on_invalid_instruction(int number) {
    (void)number;
    ph_fail("the game crashed: " PH_NULL_POINTER_USED); /* NOLINT(bugprone-signal-handler) */
}

int main(int argc, char **argv) {
    ph_hosted_use_embedded_pack();
    if (!PH_HAS_WORKBENCH)
        (void)signal(SIGILL, on_invalid_instruction); /* The workbench says more. */
    int status = ph_engine_start(argc, argv);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    while (ph_window_step()) continue;
    ph_platform_exit(ph_engine_stop());
}
