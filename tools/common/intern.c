/* g_intern_string would do, but it leaks its table each time that it grows. */
#include "common/intern.h"

#include <glib.h>
#include <pthread.h>

const char *text_intern(const char *text) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static GStringChunk *texts;
    if (!text) return NULL;
    pthread_mutex_lock(&lock);
    if (!texts) texts = g_string_chunk_new(4096);
    const char *kept = g_string_chunk_insert_const(texts, text);
    pthread_mutex_unlock(&lock);
    return kept;
}
