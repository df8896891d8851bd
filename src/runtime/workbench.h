/* Where tools that need a hosted machine, such as rewinding, plug in to a development build. The
 * core has none of its own, and so needs none of their memory. */
#ifndef PH_RUNTIME_WORKBENCH_H
#define PH_RUNTIME_WORKBENCH_H

#include "platform/platform.h"
#include "runtime/flags.h"
#include "runtime/loop.h"

typedef struct ph_workbench_hooks {
    /** In place of ph_game_begin. The loop is ready, and both arguments last. */
    bool (*begin)(uint32_t seed, const ph_flags *flags, ph_loop *loop);
    /** Sees each event first, and gives true if nothing else should. */
    bool (*take)(const ph_event *event);
    /** Before each frame's ticks. */
    void (*frame)(void);
    /** A tick is about to run on `inputs`. */
    void (*tick)(const ph_inputs *inputs);
    /** Draws over a frame, and may change its fade. */
    void (*draw)(ph_platform_frame *frame);
    /** The run is over and --record's file is closed. False if a file could not be stored. */
    bool (*end)(bool failed);
} ph_workbench_hooks;

/** NULL unless the program sets it before the engine starts. */
extern const ph_workbench_hooks *ph_workbench;

/** Whether to call them: never, as the compiler can see, in an exported game. */
#define PH_HAS_WORKBENCH (PH_DEVELOPMENT && ph_workbench)

#endif
