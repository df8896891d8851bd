/* The end of a message about a name that is not known.
 *
 *     g_autofree char *advice = suggest_advice("gaurd", kinds);   // did you mean "guard"?
 */
#ifndef TOOLS_COMMON_SUGGEST_H
#define TOOLS_COMMON_SUGGEST_H

/** The name in `known`, which ends with NULL, that `word` is most likely a slip for; or NULL. */
const char *suggest_nearest(const char *word, const char *const *known);

/** `did you mean "x"?`, or else `use one of: x, y, z`. Free it with g_free. */
char *suggest_advice(const char *word, const char *const *known);

#endif
