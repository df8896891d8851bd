/* The engine's memory. Running out ends the game with a message, so no caller checks for NULL.
 * Only the game's thread may call these.
 *
 *     PH_ARRAY(ph_vec2) points = {0};
 *     *PH_ARRAY_PUSH(&points, "its paths") = ph_vec(1, 2);
 */
#ifndef PH_BASE_MEMORY_H
#define PH_BASE_MEMORY_H

#include <phosphor/arena.h>

/** `size` zeroed bytes, aligned as an arena's pieces are. If there are not so many, the game ends
 *  with a message that names `purpose`, such as "the screen". */
void *ph_reserve(size_t size, const char *purpose) __attribute__((returns_nonnull));

/** An arena of `size` reserved bytes. */
ph_arena ph_reserve_arena(size_t size, const char *purpose);

/** Frees what ph_reserve gave. NULL is fine. */
void ph_release(void *memory);

/** Frees all that is reserved, arrays included. Every layer must then be started again. */
void ph_release_all(void);

/** The bytes that are reserved now. */
size_t ph_reserved(void);

/** The most that have been reserved at once. */
size_t ph_reserved_peak(void);

/* Arrays that grow. A zeroed one is empty. Growing moves the items. */

typedef struct ph_array {
    void *items;
    int32_t count, capacity;
} ph_array;

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): items may be of any type */
#define PH_ARRAY(type)                                                                             \
    union {                                                                                        \
        struct {                                                                                   \
            type *items;                                                                           \
            int32_t count, capacity;                                                               \
        };                                                                                         \
        ph_array untyped;                                                                          \
    }

/** Makes the capacity at least `count`. */
#define PH_ARRAY_RESERVE(array, count, purpose)                                                    \
    ph_array_reserve(&(array)->untyped, count, sizeof *(array)->items, purpose)

/** Adds `count` items at the end, for the caller to fill in, and gives the first. */
#define PH_ARRAY_EXTEND(array, count, purpose)                                                     \
    ((__typeof__((array)->items))ph_array_extend(&(array)->untyped, count, sizeof *(array)->items, \
                                                 purpose))
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

#define PH_ARRAY_PUSH(array, purpose) PH_ARRAY_EXTEND(array, 1, purpose)

/** Frees the items, and leaves the array empty. */
#define PH_ARRAY_RELEASE(array) ph_array_release(&(array)->untyped)

typedef PH_ARRAY(uint8_t) ph_bytes;

void ph_array_grow(ph_array *array, size_t count, size_t item_size, const char *purpose);
void ph_array_release(ph_array *array);

static inline void ph_array_reserve(ph_array *array, size_t count, size_t item_size,
                                    const char *purpose) {
    if (count > (size_t)array->capacity) ph_array_grow(array, count, item_size, purpose);
}

__attribute__((returns_nonnull)) static inline void *
ph_array_extend(ph_array *array, size_t count, size_t item_size, const char *purpose) {
    size_t first = (size_t)array->count;
    if (first + count > (size_t)array->capacity || !array->items)
        ph_array_grow(array, first + count, item_size, purpose);
    array->count += (int32_t)count;
    return (uint8_t *)array->items + first * item_size;
}

/** Adds `size` bytes at the end. */
void ph_bytes_add(ph_bytes *bytes, const void *from, size_t size);

#endif
