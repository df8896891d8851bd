/* Tells which scripts a new version has left as they were, by the text of their functions. */
#ifndef PH_LIVE_SCRIPTS_H
#define PH_LIVE_SCRIPTS_H

#include <phosphor/script.h>

typedef struct ph_wait_note {
    /** Covers the wait's function, by name and by text, and which of its waits it is. */
    uint32_t identity;
    int32_t resume; /**< What a script that waits there holds. */
} ph_wait_note;

typedef struct ph_wait_notes {
    ph_wait_note *list;
    int count;
} ph_wait_notes;

/** Every wait of this version. */
extern ph_wait_notes ph_waits;

/** Fills that in from the source, which must not have had time to change since the build. */
void ph_scripts_note(void);

void ph_scripts_forget(void);

/** Has a script of the version with the waits `before` go on in this one; or restarts it, giving
 *  false, if it has changed. */
bool ph_scripts_carry(const ph_wait_notes *before, ph_script *script);

#endif
