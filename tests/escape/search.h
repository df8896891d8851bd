/* Finds inputs that win a level, by playing the real game from snapshots. */
#ifndef TESTS_ESCAPE_SEARCH_H
#define TESTS_ESCAPE_SEARCH_H

#include <glib.h>
#include <phosphor.h>

enum { SEARCH_SEED = 1 };
enum { LEFT = 1 << PH_LEFT, RIGHT = 1 << PH_RIGHT, DOWN = 1 << PH_DOWN, JET = 1 << PH_JUMP };

typedef struct search_rules {
    int most_states;   /**< How many to try moves from, in each of four attempts. */
    bool every_page;   /**< The thesis pages are goals too. */
    bool never_land;   /**< Only flights count that touch nothing between take-off and the exit. */
    int32_t leak;      /**< How much less than usual the tank holds. */
    bool endless_fuel; /**< The tank is kept full, so the inputs are no replay. */
} search_rules;

/** The ph_input of each tick up to a win with no mishap, or NULL. It fetches keys and pages in the
 *  order of their objects' ids. */
GArray *search_level(const char *level, search_rules rules);

#endif
