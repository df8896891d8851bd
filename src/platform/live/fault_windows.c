/* Both a fault and a time limit are handled by changing the thread's registers, so that it goes on
 * in a function here, further down its own stack. By then Windows has finished with the exception,
 * and the function can jump out, as a signal's handler can. */
#include "platform/live/fault.h"

#ifdef _WIN32

#include "platform/live/crash.h"
#include "platform/live/trace.h"

#include <malloc.h>
#include <setjmp.h>
#include <windows.h>

enum { STACK_FOR_REPORT = 128 << 10, MILLISECONDS_BETWEEN_LOOKS = 100 };

static HANDLE game_thread;
static volatile int64_t deadline; /* 0 for none */
static _Thread_local jmp_buf *recovery;

static struct {
    bool happened;
    CONTEXT registers;
    DWORD exception;
} interruption;

static struct {
    bool under_way;
    const void **calls;
    int count;
} walk;

static void *as_pointer(DWORD64 address) {
    return (void *)address; /* NOLINT(performance-no-int-to-ptr): it comes from a register */
}

/* A function expects 32 free bytes above its return address, which start at a multiple of 16. */
static void divert(CONTEXT *registers, void (*function)(void)) {
    interruption.happened = true;
    interruption.registers = *registers;
    registers->Rsp = (registers->Rsp & ~(DWORD64)15) - 32 - sizeof(void *);
    registers->Rip = (DWORD64)function;
}

static const char *cause_of(DWORD exception) {
    static char text[32];
    switch (exception) {
    case EXCEPTION_ILLEGAL_INSTRUCTION: return PH_NULL_POINTER_USED;
    case EXCEPTION_ACCESS_VIOLATION: return "Access violation";
    case EXCEPTION_STACK_OVERFLOW: return "Stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "Division by zero";
    case EXCEPTION_INT_OVERFLOW: return "Overflow in a division";
    default: return ph_format(text, sizeof text, "Exception 0x%lx", exception);
    }
}

static void on_fault(void) {
    static bool ending;
    if (!ending) {
        ending = !recovery;
        ph_crash_report(cause_of(interruption.exception));
    }
    TerminateProcess(GetCurrentProcess(), interruption.exception);
}

static LONG CALLBACK on_unhandled_exception(EXCEPTION_POINTERS *exception) {
    interruption.exception = exception->ExceptionRecord->ExceptionCode;
    divert(exception->ContextRecord, walk.under_way ? ph_fault_escape : on_fault);
    return EXCEPTION_CONTINUE_EXECUTION;
}

/* Windows finds the handler above by unwinding, which a damaged stack defeats. This one comes
 * first, and so has to leave alone the faults that other libraries mean to catch themselves. */
static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;
    bool is_error = (record->ExceptionCode & ERROR_SEVERITY_ERROR) == ERROR_SEVERITY_ERROR;
    bool is_ours = walk.under_way || ph_trace_is_ours(record->ExceptionAddress) ||
                   !ph_module_at(record->ExceptionAddress);
    return is_error && is_ours ? on_unhandled_exception(exception) : EXCEPTION_CONTINUE_SEARCH;
}

static bool is_overdue(void) {
    int64_t limit = deadline;
    return limit && ph_fault_thread_milliseconds() >= limit;
}

/* Inside one of Windows' libraries the thread may hold a lock, so it is left until the next look.
 */
static void interrupt_game(void) {
    CONTEXT registers = {.ContextFlags = CONTEXT_FULL};
    SuspendThread(game_thread);
    if (GetThreadContext(game_thread, &registers) && is_overdue() &&
        ph_trace_is_ours(as_pointer(registers.Rip))) {
        deadline = 0;
        divert(&registers, ph_crash_stuck);
        SetThreadContext(game_thread, &registers);
    }
    ResumeThread(game_thread);
}

static DWORD WINAPI keep_time(void *unused) {
    (void)unused;
    for (;;) {
        Sleep(is_overdue() ? 1 : MILLISECONDS_BETWEEN_LOOKS);
        if (is_overdue()) interrupt_game();
    }
}

void ph_fault_watch(void) {
    if (game_thread) return;
    game_thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    SetThreadStackGuarantee(&(ULONG){STACK_FOR_REPORT});
    _resetstkoflw(); /* Under wine, the guarantee holds only after this. */
    AddVectoredExceptionHandler(1, on_exception);
    SetUnhandledExceptionFilter(on_unhandled_exception);
    CloseHandle(CreateThread(NULL, 0, keep_time, NULL, 0, NULL));
}

void ph_fault_limit_time(int seconds) {
    deadline = seconds ? ph_fault_thread_milliseconds() + 1000LL * seconds : 0;
}

static int64_t milliseconds_in(FILETIME time) {
    return ((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 10000;
}

int64_t ph_fault_thread_milliseconds(void) {
    FILETIME start, end, kernel = {0}, user = {0};
    GetThreadTimes(game_thread, &start, &end, &kernel, &user);
    return milliseconds_in(kernel) + milliseconds_in(user);
}

bool ph_fault_try(bool (*work)(void)) {
    jmp_buf here, *outer = recovery;
    volatile bool done = false;
    recovery = &here;
    /* With no frame given, the jump does not unwind, which it could not do past a diversion. */
    if (_setjmp(here, NULL) == 0) {
        done = work();
    } else if (!walk.under_way) {
        /* Without its guard page, the stack's next overflow would end the process. */
        if (interruption.exception == EXCEPTION_STACK_OVERFLOW) _resetstkoflw();
        interruption.happened = false;
        interruption.exception = 0;
    }
    recovery = outer;
    return done;
}

void ph_fault_escape(void) {
    longjmp(*recovery, 1);
}

static void return_to_caller(CONTEXT *registers) {
    DWORD64 module = 0, frame = 0;
    void *handler_data = NULL;
    RUNTIME_FUNCTION *function = RtlLookupFunctionEntry(registers->Rip, &module, NULL);
    if (function) {
        RtlVirtualUnwind(UNW_FLAG_NHANDLER, module, registers->Rip, function, registers,
                         &handler_data, &frame, NULL);
    } else { /* It uses no stack of its own. */
        registers->Rip = *(const DWORD64 *)as_pointer(registers->Rsp);
        registers->Rsp += sizeof(void *);
    }
}

static bool walk_stack(void) {
    CONTEXT registers = interruption.registers;
    if (!interruption.happened) RtlCaptureContext(&registers);
    walk.calls[walk.count++] = as_pointer(registers.Rip);
    for (return_to_caller(&registers); registers.Rip && walk.count < PH_MOST_CALLS;
         return_to_caller(&registers))
        walk.calls[walk.count++] = as_pointer(registers.Rip - 1); /* It follows the call. */
    return true;
}

int ph_fault_calls(const void *calls[PH_MOST_CALLS]) {
    walk.calls = calls;
    walk.count = 0;
    walk.under_way = true;
    ph_fault_try(walk_stack);
    walk.under_way = false;
    return walk.count;
}

#endif
