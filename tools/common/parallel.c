#include "common/parallel.h"

#include <glib.h>

/* Each piece needs memory of its own while it lasts. */
enum { MOST_THREADS = 8 };

typedef struct shared_work {
    int next, count;
    void (*work)(int index, void *context);
    void *context;
} shared_work;

static void *take_pieces(void *data) {
    shared_work *all = data;
    for (int index; (index = g_atomic_int_add(&all->next, 1)) < all->count;)
        all->work(index, all->context);
    return NULL;
}

/* The caller works too, so a thread that the system refuses costs only time. */
void parallel_each(int count, void (*work)(int index, void *context), void *context) {
    shared_work all = {0, count, work, context};
    GThread *others[MOST_THREADS] = {0};
    int threads = count < 2 ? 1 : MIN(MIN(count, MOST_THREADS), (int)g_get_num_processors());
    for (int i = 1; i < threads; i++) others[i] = g_thread_try_new("work", take_pieces, &all, NULL);
    take_pieces(&all);
    for (int i = 1; i < threads; i++)
        if (others[i]) g_thread_join(others[i]);
}
