/* Preloaded into DOSBox, this gives it a clock that is always ahead, so it never sleeps. At fixed
 * cycles the emulated machine cannot tell. */
#include <stdatomic.h>
#include <stdint.h>

uint32_t SDL_GetTicks(void);

uint32_t SDL_GetTicks(void) {
    static _Atomic uint32_t milliseconds;
    return atomic_fetch_add(&milliseconds, 20);
}
