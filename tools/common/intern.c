/* g_intern_string would do, but it leaks its table each time that it grows. */
#include "common/intern.h"

#include "common/mutex.h"

const char *text_intern(const char *text) {
    static GMutex lock;
    static GStringChunk *texts;
    if (!text) return NULL;
    mutex_lock(&lock);
    if (!texts) texts = g_string_chunk_new(4096);
    const char *kept = g_string_chunk_insert_const(texts, text);
    mutex_unlock(&lock);
    return kept;
}
