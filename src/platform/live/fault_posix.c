#include "platform/live/fault.h"

#ifndef _WIN32

#include "platform/live/crash.h"

#include <execinfo.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SECONDS_TO_FINISH = 60, MICROSECONDS_BETWEEN_LOOKS = 50000 };

static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
static struct sigaction earlier[PH_COUNT(faults)];

static _Thread_local sigjmp_buf *recovery;
static _Thread_local volatile int64_t deadline; /* 0 for none */
static const void *signal_return;               /* Where a handler returns to, in the C library. */

static void stop_watching(void) {
    for (int i = 0; i < PH_COUNT(faults); i++) sigaction(faults[i], &earlier[i], NULL);
}

/* Little of this is safe in a handler. But the process is lost anyway, the game's code never runs
 * inside the C library, and the alarm ends it if a lock is held. */
static void on_fault(int number, siginfo_t *cause, void *context) {
    (void)context;
    signal_return = __builtin_return_address(0);
    if (!recovery) {
        stop_watching();
        alarm(SECONDS_TO_FINISH);
    }
    ph_crash_report(number == SIGILL ? PH_NULL_POINTER_USED : strsignal(number));
    alarm(0);
    /* A real fault comes again by itself, and so shows its true place to a sanitizer or a core. */
    if (cause->si_code <= 0 || number == SIGTRAP) raise(number);
}

/* The timer counts the time of all threads, and may reach any of them, and so it repeats. */
static void on_timer(int number) {
    (void)number;
    if (!deadline || ph_fault_thread_milliseconds() < deadline) return;
    signal_return = __builtin_return_address(0);
    ph_crash_stuck();
}

void ph_fault_watch(void) {
    static char stack[256 << 10]; /* The game's own may be what has run out. */
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    const struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int i = 0; i < PH_COUNT(faults); i++) {
        struct sigaction found;
        sigaction(faults[i], &action, &found);
        if (found.sa_sigaction != on_fault) earlier[i] = found;
    }
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_timer, .sa_flags = SA_RESTART}, NULL);
}

void ph_fault_limit_time(int seconds) {
    deadline = seconds ? ph_fault_thread_milliseconds() + 1000L * seconds : 0;
    const struct itimerval timer = {.it_value = {seconds, 0},
                                    .it_interval = {0, MICROSECONDS_BETWEEN_LOOKS}};
    setitimer(ITIMER_VIRTUAL, &timer, NULL);
}

int64_t ph_fault_thread_milliseconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

bool ph_fault_try(bool (*work)(void)) {
    sigjmp_buf here, *outer = recovery;
    volatile bool done = false;
    recovery = &here;
    if (sigsetjmp(here, 1) == 0) done = work();
    recovery = outer;
    return done;
}

void ph_fault_escape(void) {
    siglongjmp(*recovery, 1);
}

/* The stack is walked by a copy of the process, which may crash. */
int ph_fault_calls(const void *calls[PH_MOST_CALLS]) {
    int ends[2];
    if (pipe(ends) != 0) return 0;
    pid_t child = fork();
    if (child == 0) {
        stop_watching();
        alarm(SECONDS_TO_FINISH);
        int count = backtrace((void **)calls, PH_MOST_CALLS);
        _exit(write(ends[1], (void *)calls, (size_t)count * sizeof *calls) < 0);
    }
    close(ends[1]);
    ssize_t size = read(ends[0], (void *)calls, PH_MOST_CALLS * sizeof *calls);
    close(ends[0]);
    if (child > 0) waitpid(child, NULL, 0);
    int count = size > 0 ? (int)((size_t)size / sizeof *calls) : 0;
    /* Each address follows its call, but for the one where a signal came. */
    for (int i = count - 1; i > 0; i--)
        if (calls[i - 1] != signal_return) calls[i] = (const char *)calls[i] - 1;
    return count;
}

#endif
