/* Each function of a game calls this as it starts, so that deep recursion stops with a message and
 * does not run on into the variables below the stack. What is kept back is for the engine's calls.
 */
#include "platform/dos/dos.h"

#include <phosphor/check.h>

_Noreturn void dos_stack_overflowed(void);

/* It changes no register. The message is given from the top of the stack. */
__asm__(".globl __cyg_profile_func_enter_bare\n"
        "__cyg_profile_func_enter_bare: cmp $dos_zeroed_end + 20480, %esp; jb 1f; ret\n"
        "1: mov $dos_heap, %esp; call dos_stack_overflowed");

void dos_stack_overflowed(void) {
    ph_fail("the game has used up the 128 KB of stack that DOS has; recurse less deeply, and take "
            "large arrays from PH_SCRATCH");
}
