/* A folder of saves for one test at a time. */
#ifndef TESTS_SAVE_FOLDER_H
#define TESTS_SAVE_FOLDER_H

#include "save/save.h"
#include "support/check.h"

#include <glib.h>

/** Starts a run in an empty folder, and captures the log. */
void begin(void);

/** Gives the number of files that there were. */
int empty_folder(void);

const char *path_of(const char *name);
GBytes *contents_of(const char *path);
void write_file(const char *name, const void *bytes, size_t size);

/** Saves a number, and writes it to the disk. */
void save(const char *key, int32_t value);

/** These give -1 if there is no such save. */
int32_t load(const char *key);
int32_t load_in_next_run(const char *key);

#endif
