#include "platform/live/crash.h"

#include "base/log.h"
#include "platform/hosted/hosted.h"
#include "platform/live/trace.h"
#include "runtime/game.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { SECONDS_TO_FINISH = 60, SECONDS_UNTIL_STUCK = 2 };

static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
static struct sigaction earlier[PH_COUNT(faults)];

static _Thread_local sigjmp_buf *recovery;
static char error[1024];

/* Little of this is safe in a handler. But the process is lost anyway, the game's code never runs
 * inside the C library, and the alarm ends it if a lock is held. */
static void on_fault(int number, siginfo_t *cause, void *context) {
    (void)context;
    ph_log(PH_LOG_ERROR, "the game crashed after tick %u: %s", (unsigned)ph_running.ticks,
           number == SIGILL ? PH_NULL_POINTER_USED : strsignal(number));
    ph_attempt_give_up();
    for (int i = 0; i < PH_COUNT(faults); i++) sigaction(faults[i], &earlier[i], NULL);
    alarm(SECONDS_TO_FINISH);
    ph_game_abandon();
    alarm(0);
    /* A real fault comes again by itself, and so shows its true place to a sanitizer or a core. */
    if (cause->si_code <= 0 || number == SIGTRAP) raise(number);
}

typedef struct source_place {
    const char *file;
    uint32_t line;
} source_place;

/* Where clang's check for a null pointer leads. It is weak, as a sanitizer brings its own. */
__attribute__((weak)) void
ph_on_null_pointer(const source_place *place) __asm__("__ubsan_handle_type_mismatch_v1_abort");
void ph_on_null_pointer(const source_place *place) {
    ph_fail("%s:%u: the game crashed after tick %u: " PH_NULL_POINTER_USED, place->file,
            (unsigned)place->line, (unsigned)ph_running.ticks);
}

void ph_crash_watch(void) {
    static char stack[256 << 10]; /* The game's own may be what has run out. */
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    const struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < PH_COUNT(faults); i++) {
        struct sigaction found;
        sigaction(faults[i], &action, &found);
        if (found.sa_sigaction != on_fault) earlier[i] = found;
    }
}

static void note_log_line(ph_log_level level, const char *line) {
    if (level == PH_LOG_ERROR) ph_format(error, sizeof error, "%s", line);
    if (level == PH_LOG_WARNING) fprintf(stderr, "warning: %s\n", line);
}

bool ph_attempt(bool (*work)(void)) {
    sigjmp_buf here, *outer = recovery;
    volatile bool done = false;
    ph_hosted_listen(note_log_line);
    ph_on_failure(ph_game_abandon);
    recovery = &here;
    if (sigsetjmp(here, 1) == 0) done = work();
    recovery = outer;
    ph_on_failure(ph_game_abandon);
    if (!outer) ph_hosted_listen(NULL);
    return done;
}

/* It may reach another thread, and so it repeats. */
static void on_time_up(int number) {
    (void)number;
    if (!recovery) return;
    ph_log(
        PH_LOG_ERROR,
        "the game is stuck after tick %u; look for a loop with no end, or a script's with no wait",
        (unsigned)ph_running.ticks);
    ph_attempt_give_up();
}

bool ph_attempt_briefly(bool (*work)(void)) {
    struct sigaction before;
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_time_up, .sa_flags = SA_RESTART},
              &before);
    setitimer(ITIMER_VIRTUAL,
              &(struct itimerval){.it_value = {SECONDS_UNTIL_STUCK, 0}, .it_interval = {0, 50000}},
              NULL);
    bool done = ph_attempt(work);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
    sigaction(SIGVTALRM, &before, NULL);
    return done;
}

const char *ph_attempt_error(void) {
    return error;
}

void ph_attempt_give_up(void) {
    if (!recovery) return;
    char place[256];
    ph_trace(place, sizeof place);
    size_t used = strlen(error);
    if (*place) ph_format(error + used, sizeof error - used, "\n  %s", place);
    siglongjmp(*recovery, 1);
}

void ph_crash_locate(void) {
    char place[256];
    ph_trace(place, sizeof place);
    if (*place) ph_log(PH_LOG_ERROR, "  %s", place);
}
