/* All that the tool asks of the operating system, beyond what GLib does alike on each. It is in
 * system_posix.c and system_windows.c. Texts are UTF-8 on Windows. */
#ifndef TOOLS_COMMON_SYSTEM_H
#define TOOLS_COMMON_SYSTEM_H

#include "common/mistake.h"

#include <stdint.h>

#ifdef G_OS_WIN32
#define SYSTEM_IS_WINDOWS 1
#define SYSTEM_TARGET "windows"
#define SYSTEM_OPEN_FLAGS (O_BINARY | O_NOINHERIT)
#define SYSTEM_LLVM_ADVICE                                                                         \
    "install LLVM with `winget install LLVM.LLVM`, or with the win64 installer from "              \
    "https://github.com/llvm/llvm-project/releases"
#else
#define SYSTEM_IS_WINDOWS 0
/** The target whose games run here. */
#define SYSTEM_TARGET "linux"
/** For g_open: the bytes are not translated, and no child gets the file. */
#define SYSTEM_OPEN_FLAGS O_CLOEXEC
#define SYSTEM_LLVM_ADVICE                                                                         \
    "install clang and lld, from your system's packages or from https://llvm.org"
#endif

/** Comes first in main. Sets up the standard streams, and gives the arguments. Free them. */
GStrv system_start(char **argv);

/** The full path of this program, or NULL with `error`. Free it. */
char *system_program(GError **error);

/** The full path of a file from LLVM's bin folder, such as "clang", or NULL. Free it. */
char *system_find_llvm(const char *name);

/** Whether standard error is a terminal that takes escape sequences. */
bool system_has_terminal(void);

typedef struct file_status {
    bool exists, is_folder, is_regular, is_read_only;
    int64_t size;
    uint64_t device, number; /**< Together they tell it from any other file. */
    /** On the clock of g_get_real_time. The second also moves when an older file is put back. */
    int64_t modified, changed;
} file_status;

/** What is at `path`, through any links. All is zero, and errno is set, if there is nothing. */
file_status system_status(const char *path);

static inline bool is_same_file(file_status a, file_status b) {
    return a.exists && b.exists && a.device == b.device && a.number == b.number;
}

/** Whether `path` itself is a link or a junction. */
bool system_is_link(const char *path);

/** Gives a file a second name. False if the file system cannot. */
bool system_link(const char *path, const char *second);

/** Whether to try again after a file was refused. It waits a little first, if that can mean only
 *  that another program has the file open. `tries` starts as 0. */
bool system_waits_for_file(int *tries);

/* Other programs. `words` ends with NULL, and its first is a path or a name on the PATH. */

/** Runs a program to its end, and adds what it prints to `output`. Gives its exit status, or -1
 *  with `error` if it cannot be started. */
int system_run(const char *const *words, GString *output, GError **error);

/** Gives the tool's streams and signals over to a program, and exits with its status. It returns
 *  only with `error`. */
void system_become(const char *const *words, GError **error);

typedef struct subprocess subprocess;

/** Starts a program that prints to the file `log`, or with NULL has the tool's own streams. NULL
 *  with `error`. On Windows it ends when the tool does, with all that it has started. */
subprocess *child_start(const char *const *words, const char *log, GError **error);

/** Starts the one program that the tool then serves. It has the tool's output, and reads what
 *  child_send gives. Ctrl+C and the like are from now on for it, and leave the tool running. */
subprocess *child_start_served(const char *const *words, GError **error);

void child_send(subprocess *served, const void *bytes, size_t size);

/** Waits at most `milliseconds` for it to end, and gives whether it has. */
bool child_ends_within(subprocess *served, int milliseconds);

/** Whether it has ended, and if so its exit status. */
bool child_has_ended(subprocess *program, bool waits, int *status);

/** Ends it, if it still runs. */
void child_free(subprocess *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(subprocess, child_free)

#endif
