/* The tool has libclang read this ahead of each file of a game. No game is compiled with it.
 *
 * The headers beside it stand in for the compiler's own, which need not be installed. Files are
 * read as for wasm32, where each type whose width differs between targets is a `long`, and no other
 * is. */
#define PH_GENERATED_ASSETS_H /* An old assets.h in the project must not count. */

#include <phosphor.h>

/* A script reads as a plain function here, with calls that mark its start and its waits. */
int ph_script_start_(void);
void ph_script_wait_(int32_t ticks);
#undef PH_SCRIPT
#undef PH_WAIT
#define PH_SCRIPT(self)                                                                            \
    switch (ph_script_start_())                                                                    \
    default:
#define PH_WAIT(self, time) ph_script_wait_(PH_TICKS_OF_(time))

/* libclang tells the type of sizeof's operand only if the operand is an expression. */
#define sizeof(...) sizeof(*(__typeof__(__VA_ARGS__) *)0)
