/* GLib's mutex, in a way that ThreadSanitizer can follow. */
#ifndef TOOLS_COMMON_MUTEX_H
#define TOOLS_COMMON_MUTEX_H

#include <glib.h>

#ifdef __has_feature
#if __has_feature(thread_sanitizer)
#include <sanitizer/tsan_interface.h>
#define TELL_SANITIZER(call) call
#endif
#endif
#ifndef TELL_SANITIZER
#define TELL_SANITIZER(call)
#endif

static inline void mutex_lock(GMutex *mutex) {
    g_mutex_lock(mutex);
    TELL_SANITIZER(__tsan_acquire(mutex));
}

static inline void mutex_unlock(GMutex *mutex) {
    TELL_SANITIZER(__tsan_release(mutex));
    g_mutex_unlock(mutex);
}

/** As g_cond_wait_until. */
static inline gboolean mutex_wait_until(GMutex *mutex, GCond *condition, gint64 time) {
    TELL_SANITIZER(__tsan_release(mutex));
    gboolean signalled = g_cond_wait_until(condition, mutex, time);
    TELL_SANITIZER(__tsan_acquire(mutex));
    return signalled;
}

#endif
