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

/** Notes the registered waits from their source, which must not have had time to change since the
 *  build. Free the list. */
ph_wait_notes ph_scripts_note(void);

/** Moves a script from its wait in one version to the same wait in the next. If its function has
 *  changed, it restarts the script and gives false. */
bool ph_script_relocate(ph_script *script, const ph_wait_notes *from, const ph_wait_notes *to);

#endif
