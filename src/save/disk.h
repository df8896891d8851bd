/* The files behind a store called NAME. At every step of a write, one of them holds the last save.
 *
 *     NAME.DAT          the save
 *     NAME.BAK          the save before
 *     NAME.001 and up   files that could not be read, and versions that a merge did not use
 *
 * The backup is a copy, and not NAME.DAT renamed, so that each keeps its permissions and links.
 */
#ifndef PH_SAVE_DISK_H
#define PH_SAVE_DISK_H

#include "platform/platform.h"
#include "save/records.h"

typedef struct ph_file_name {
    char text[sizeof "FILENAME.EXT"];
} ph_file_name;

ph_file_name ph_disk_name(const char *name, const char *ending);

/** The first of NAME.001 and up that no file has. Its text is empty if all are taken. */
ph_file_name ph_disk_spare_name(const char *name);

typedef enum ph_disk_state { PH_DISK_GOOD, PH_DISK_ABSENT, PH_DISK_DAMAGED } ph_disk_state;

/** Reads a file into empty `records`, which stay empty unless it is good. */
ph_disk_state ph_disk_read(ph_place place, const char *file_name, ph_records *records,
                           ph_save_header *header);

/** The same for NAME.ENDING, but a file that cannot be read is renamed, and is then absent. One
 *  that is still damaged could not be renamed, and must not be replaced. */
ph_disk_state ph_disk_read_or_set_aside(const char *name, const char *ending, ph_records *records,
                                        ph_save_header *header);

/** Replaces a file, and gives its header. False, with ph_platform_error, on failure. */
bool ph_disk_write(ph_place place, const char *file_name, ph_records *records,
                   ph_save_header *header);

#endif
