/* The command line that every game takes. */
#ifndef PH_RUNTIME_FLAGS_H
#define PH_RUNTIME_FLAGS_H

#include <phosphor/fixed.h>

typedef struct ph_flag_number {
    uint32_t value;
    bool given;
} ph_flag_number;

typedef struct ph_flags {
    ph_flag_number ticks, seed, scale, players;
    const char *level, *record, *replay, *report, *input, *screenshot, *audio, *pack, *kernels;
    const char *language, *host, *join, *room;
    bool headless, fullscreen, help, watch, rollback;
} ph_flags;

/** Reads the arguments after the program's name. False, with an error logged, for bad usage. */
bool ph_flags_read(ph_flags *flags, int argc, char *const *argv);

/** Whether they ask for online play. */
static inline bool ph_flags_go_online(const ph_flags *flags) {
    return flags->host || flags->join || flags->room;
}

/** Whether they have --room new. */
bool ph_flags_open_room(const ph_flags *flags);

/** Logs what each flag does. */
void ph_flags_help(const char *program);

/** Reads decimal digits at `*text` and moves past them. False if there are none, or too many. */
bool ph_read_number(const char **text, uint32_t *number);

#endif
