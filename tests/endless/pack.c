/* Gives the engine the game's pack before any of the programs here starts. */
#include "platform/hosted/hosted.h"

__attribute__((constructor)) static void offer_pack(void) {
    ph_hosted_use_embedded_pack();
}
