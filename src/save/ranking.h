/* Tables of high scores. A new entry moves those below it down, so two versions of such a table are
 * merged by whole rows, and not place by place as other arrays are. */
#ifndef PH_SAVE_RANKING_H
#define PH_SAVE_RANKING_H

#include <phosphor/fields.h>

/** The data of one part of a value, in each of its versions. */
typedef struct ph_versions {
    const uint8_t *base, *mine, *theirs;
    uint8_t *result;
} ph_versions;

/** If the array `table` is a ranking, gives the result the best rows of both sides. */
bool ph_merge_ranking(const ph_field *table, ph_versions data);

#endif
