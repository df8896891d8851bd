/* The part of a platform that a C library can supply: memory, files, the log and pictures. */
#ifndef PH_PLATFORM_HOSTED_H
#define PH_PLATFORM_HOSTED_H

#include "platform/platform.h"

enum { PH_HOSTED_PATH_SIZE = 4096 };

/** Makes `size` bytes at `bytes` the pack inside the executable. */
void ph_hosted_set_pack(const void *bytes, size_t size);

/** The same for the pack that phosphor_add_game or phosphor_test_game has linked in. */
static inline void ph_hosted_use_embedded_pack(void) {
    extern const uint8_t ph_embedded_pack[], ph_embedded_pack_end[];
    ph_hosted_set_pack(ph_embedded_pack,
                       (uintptr_t)ph_embedded_pack_end - (uintptr_t)ph_embedded_pack);
}

/** Runs a frame and sleeps until the next is due. False when the run has ended. Each platform with
 *  a window has its own. */
bool ph_window_step(void);

/** Makes `folder`, which exists, the place for saves. */
void ph_hosted_set_saves(const char *folder);

/** Copies the log to a file from now on. */
void ph_hosted_open_log(const char *path);

/** The same, after what the file already holds. */
void ph_hosted_continue_log(const char *path);

/** That file's path, or "" if there is none. */
const char *ph_hosted_log_path(void);

/** A game's code is compiled to run an invalid instruction where it would use a null pointer. */
#define PH_NULL_POINTER_USED "it used a null pointer, such as an actor that is not there"

/** Passes log lines to `listener` instead of the terminal. NULL undoes it. */
void ph_hosted_listen(void (*listener)(ph_log_level level, const char *line));

/** Keeps `reason` for ph_platform_error, and returns false. */
bool ph_hosted_failed(const char *reason);

#endif
