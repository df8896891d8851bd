/* Gives the engine the game's pack before any of the programs here starts. */
#include "platform/hosted/hosted.h"

extern const uint8_t ph_embedded_pack[], ph_embedded_pack_end[];

__attribute__((constructor)) static void offer_pack(void) {
    ph_hosted_set_pack(ph_embedded_pack,
                       (uintptr_t)ph_embedded_pack_end - (uintptr_t)ph_embedded_pack);
}
