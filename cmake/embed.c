/* Puts the file PH_PACK_PATH into a program, as the pack that its main() opens. */
#ifndef PH_PACK_PATH
#define PH_PACK_PATH "game.pak"
#endif

#ifdef _WIN32
#define OPEN_SECTION ".section .rdata,\"dr\"\n"
#define CLOSE_SECTION ".text\n"
#else
#define OPEN_SECTION ".pushsection .rodata\n"
#define CLOSE_SECTION ".popsection\n"
#endif

__asm__(OPEN_SECTION ".balign 16\n"
                     ".globl ph_embedded_pack, ph_embedded_pack_end\n"
                     "ph_embedded_pack:\n"
                     ".incbin \"" PH_PACK_PATH "\"\n"
                     "ph_embedded_pack_end:\n" CLOSE_SECTION);

/* A test has a main() of its own, which need not know of this. */
#ifdef PH_PACK_FOR_TEST
#include "platform/hosted/hosted.h"

__attribute__((constructor)) static void use_pack(void) {
    ph_hosted_use_embedded_pack();
}
#endif
