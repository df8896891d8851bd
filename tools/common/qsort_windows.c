/* Takes the place of Windows' qsort, for the tool and its libraries. Equal items keep their order,
 * as they do with glibc, so that palettes and compressed music are the same on both systems. */
#ifdef _WIN32
#include <glib.h>
#include <stdlib.h>

typedef int comparison(const void *, const void *);

static int compare_with(const void *first, const void *second, void *compare) {
    return (*(comparison **)compare)(first, second);
}

void qsort(void *items, size_t count, size_t size, comparison *compare) {
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* Debian 12 lacks its successor. */
        g_qsort_with_data(items, (int)count, size, compare_with, (void *)&compare);
    G_GNUC_END_IGNORE_DEPRECATIONS
}
#endif
