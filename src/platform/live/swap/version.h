/* A version is the whole program, engine and platform too, as a shared object. So a new one starts
 * from clean statics, and the old one is untouched until the new one has shown that it works. */
#ifndef PH_LIVE_VERSION_H
#define PH_LIVE_VERSION_H

#include <stdbool.h>

struct ph_legacy;

typedef struct ph_version {
    /** Starts the first version, or ends the program. */
    void (*start)(const char *pack, int argc, char **argv);
    /** Runs a frame and waits for the next, or ends the program. */
    void (*step)(void);
    /** Shows news other than of a version; see channel.h. */
    void (*tell)(char news, const char *text);

    /** Describes the run for the next version, and lets go of the sound device. */
    const struct ph_legacy *(*bequeath)(void);
    /** Starts a later version from that. Gives NULL, or why it cannot. */
    const char *(*inherit)(const char *pack, int argc, char **argv, const struct ph_legacy *from);
    /** Goes on after all, because the next version has failed with `error`. */
    void (*go_on)(const char *error);
    /** Frees all that is this version's alone, so that it can be unloaded. */
    void (*retire)(void);
} ph_version;

#define PH_VERSION_SYMBOL "ph_this_version"
extern const ph_version ph_this_version __attribute__((visibility("default")));

#endif
