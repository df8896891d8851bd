/* The file of --input: lines like `120 +fire -left`, where 120 is how many ticks have run. */
#ifndef PH_RUNTIME_INPUT_FILE_H
#define PH_RUNTIME_INPUT_FILE_H

#include "input/input.h"

typedef struct ph_input_file {
    /** Each is a tick, and below it the action times 2, plus 1 for down. */
    const uint64_t *first, *changes, *end;
    uint32_t ticks; /**< How many have been given. */
    ph_taps taps;
} ph_input_file;

/** Reads the whole file. False, with an error logged, if it has a mistake. */
bool ph_input_file_open(ph_input_file *file, const char *path);

/** The actions held on the tick that follows `tick` others. It is quickest for each tick in turn.
 */
uint32_t ph_input_file_next(ph_input_file *file, uint32_t tick);

/** Whether every line has had its effect. */
bool ph_input_file_finished(const ph_input_file *file);

#endif
