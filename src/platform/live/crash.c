#include "platform/live/crash.h"

#include "base/log.h"
#include "platform/live/fault.h"
#include "platform/live/trace.h"
#include "runtime/game.h"

#include <stdio.h>
#include <string.h>

enum { SECONDS_UNTIL_STUCK = 2 };

static _Thread_local int attempts; /* that are under way */
static char error[1024];

void ph_crash_report(const char *cause) {
    ph_fault_limit_time(0);
    ph_log(PH_LOG_ERROR, "the game crashed after tick %u: %s", (unsigned)ph_running.ticks, cause);
    ph_attempt_give_up();
    ph_game_abandon();
}

void ph_crash_stuck(void) {
    ph_fault_limit_time(0);
    ph_fail(
        "the game is stuck after tick %u; look for a loop with no end, or a script's with no wait",
        (unsigned)ph_running.ticks);
}

typedef struct source_place {
    const char *file;
    uint32_t line;
} source_place;

/* Where clang's check for a null pointer leads. A sanitizer brings its own, so this one is weak,
 * but not on Windows, where a DLL cannot export such a symbol. */
#define ph_on_null_pointer __ubsan_handle_type_mismatch_v1_abort
void ph_on_null_pointer(const source_place *place);
#ifndef _WIN32
#pragma weak __ubsan_handle_type_mismatch_v1_abort
#endif
void ph_on_null_pointer(const source_place *place) {
    ph_fail("%s:%u: the game crashed after tick %u: " PH_NULL_POINTER_USED, place->file,
            (unsigned)place->line, (unsigned)ph_running.ticks);
}

static void note_log_line(ph_log_level level, const char *line) {
    if (level == PH_LOG_ERROR) ph_format(error, sizeof error, "%s", line);
    if (level == PH_LOG_WARNING) fprintf(stderr, "warning: %s\n", line);
    fflush(stderr);
}

bool ph_attempt(bool (*work)(void)) {
    ph_hosted_listen(note_log_line);
    ph_on_failure(ph_game_abandon);
    attempts++;
    bool done = ph_fault_try(work);
    attempts--;
    ph_on_failure(ph_game_abandon);
    if (!attempts) ph_hosted_listen(NULL);
    return done;
}

bool ph_attempt_briefly(bool (*work)(void)) {
    ph_fault_limit_time(SECONDS_UNTIL_STUCK);
    bool done = ph_attempt(work);
    ph_fault_limit_time(0);
    return done;
}

const char *ph_attempt_error(void) {
    return error;
}

void ph_attempt_give_up(void) {
    if (!attempts) return;
    char place[256];
    ph_trace(place, sizeof place);
    size_t used = strlen(error);
    if (*place) ph_format(error + used, sizeof error - used, "\n  %s", place);
    ph_fault_escape();
}

void ph_crash_locate(void) {
    char place[256];
    ph_trace(place, sizeof place);
    if (*place) ph_log(PH_LOG_ERROR, "  %s", place);
}
