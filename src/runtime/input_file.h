/* The file of --input: lines like `120 +fire -left`, where 120 is how many ticks have run.
 * docs/running.md lists what a line may say. */
#ifndef PH_RUNTIME_INPUT_FILE_H
#define PH_RUNTIME_INPUT_FILE_H

#include "input/buffer.h"

typedef struct ph_input_file {
    const char *text;
    /** Each is a line's tick, and below it where in `text` the rest of the line is. */
    const uint64_t *first, *next, *end;
    uint32_t ticks; /**< How many have been given. */
    ph_input_buffer players[PH_MAX_PLAYERS];
    bool has_mouse[PH_MAX_PLAYERS];
} ph_input_file;

/** Reads the whole file into `file`, which is zeroed or has been used. False, with an error logged,
 *  if it has a mistake. */
bool ph_input_file_open(ph_input_file *file, const char *path);

/** Adds the input of the tick that follows `tick` others to `inputs`. It is quickest for each tick
 *  in turn. */
void ph_input_file_add(ph_input_file *file, uint32_t tick, ph_inputs *inputs);

/** Has a player leave, until a later line is about them. */
void ph_input_file_remove_player(ph_input_file *file, int player);

/** Whether every line has had its effect. */
bool ph_input_file_finished(const ph_input_file *file);

#endif
