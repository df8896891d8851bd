/* Stops endless loops. In Firefox and WebKit the game shares the editor's thread, so nothing else
 * could. The game is compiled with clang's coverage calls, one for each branch that it takes. */
#include "playground.h"

enum { BRANCHES_A_CHECK = 256 };

/** Throws if the game has kept the page busy for too long. */
__attribute__((import_module("env"), import_name("check_deadline"))) void check_deadline(void);

void playground_count_branch(void) __asm__("__sanitizer_cov_trace_pc");

/* The mixer's instance runs the game's constructors too, and has no host to ask. */
static bool watching;
static uint32_t branches;

void playground_watch(void) {
    watching = true;
}

void playground_count_branch(void) {
    if (++branches % BRANCHES_A_CHECK == 0 && watching) check_deadline();
}
