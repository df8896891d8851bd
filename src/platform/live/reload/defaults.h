/* An edit to what a kind starts with reaches the actors that still have the old value. */
#ifndef PH_LIVE_DEFAULTS_H
#define PH_LIVE_DEFAULTS_H

#include <phosphor/kind.h>

typedef struct ph_kind_notes {
    ph_kind *list; /**< Copies, whose pointers are good until their version is unloaded. Free it. */
    int count;
} ph_kind_notes;

ph_kind_notes ph_defaults_note(void);

void ph_defaults_follow(const ph_kind_notes *before);

#endif
