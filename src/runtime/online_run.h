/* Online play as the engine runs it. online.h has the calls that start it. */
#ifndef PH_RUNTIME_ONLINE_RUN_H
#define PH_RUNTIME_ONLINE_RUN_H

#include "runtime/flags.h"
#include "runtime/input_file.h"
#include "runtime/loop.h"

typedef struct ph_online_calls {
    /** Takes the parts of the engine, which have to last. False, with an error logged, if the
     *  address of --host or --join is badly written. */
    bool (*prepare)(const ph_flags *flags, ph_loop *loop, ph_input_file *script);

    /** Once the game has begun, hosts or joins if the flags say so. False, with an error logged, if
     *  it cannot. */
    bool (*follow_flags)(void);

    /** Leaves any session, with the game at its last confirmed tick. False if play had failed. */
    bool (*close)(void);
} ph_online_calls;

/** Set by ph_register_online_. It stays NULL under DOS, and in the page of a game for one player,
 *  so that the linker leaves the network out. */
extern const ph_online_calls *ph_online;

/** The last session's part of --report, starting with a comma; "" if there was none. */
const char *ph_online_report(void);

#endif
