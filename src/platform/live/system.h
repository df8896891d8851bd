/* What the tools ask of the operating system, apart from faults (fault.h). system_posix.c and
 * system_windows.c each have all of it. */
#ifndef PH_LIVE_SYSTEM_H
#define PH_LIVE_SYSTEM_H

#include "platform/hosted/hosted.h"

/** Loads a module and runs its constructors. NULL on failure; ph_platform_error says why. */
void *ph_module_open(const char *path);

void ph_module_close(void *module);

/** The start of the program or library that holds `address`, or NULL. */
const void *ph_module_at(const void *address);

/** Gives the path of the program or library that holds `address`, and returns the address as
 *  ph_symbolize wants it for that file. */
uintptr_t ph_module_locate(const void *address, char path[PH_HOSTED_PATH_SIZE]);

enum { PH_MOST_CALLS = 20 };

/** Has another program read a file's debugging information. For each of at most PH_MOST_CALLS
 *  addresses, `text` gets a line such as "run at main.c:23", and one more for each call that was
 *  inlined there. It gets "" if that program is missing. */
void ph_symbolize(const char *path, const uintptr_t *addresses, int count, char *text, size_t size);

/** Reads what is waiting in the pipe that is standard input, and gives the number of bytes, which
 *  may be 0. It gives -1 once the other end is closed. */
int ph_read_pipe(char *to, int size);

#endif
