/* Puts the file PH_PACK_PATH into an ELF program, as the pack that its main() opens. */
#ifndef PH_PACK_PATH
#define PH_PACK_PATH "game.pak"
#endif

__asm__(".pushsection .rodata\n"
        ".balign 16\n"
        ".globl ph_embedded_pack, ph_embedded_pack_end\n"
        "ph_embedded_pack:\n"
        ".incbin \"" PH_PACK_PATH "\"\n"
        "ph_embedded_pack_end:\n"
        ".popsection\n");
