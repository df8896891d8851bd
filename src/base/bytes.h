/* The little of <string.h> that the core uses, without the header. */
#ifndef PH_BASE_BYTES_H
#define PH_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "stored formats are read in place");

static inline void ph_copy(void *to, const void *from, size_t size) {
    __builtin_memcpy(to, from, size);
}

/** A copy between ranges that may overlap. */
static inline void ph_slide(void *to, const void *from, size_t size) {
    __builtin_memmove(to, from, size);
}

static inline void ph_fill(void *to, uint8_t value, size_t size) {
    __builtin_memset(to, value, size);
}

static inline bool ph_same_bytes(const void *a, const void *b, size_t size) {
    return __builtin_memcmp(a, b, size) == 0;
}

static inline size_t ph_text_length(const char *text) {
    return __builtin_strlen(text);
}

static inline int ph_text_compare(const char *a, const char *b) {
    return __builtin_strcmp(a, b);
}

/** `size` rounded up to a multiple of `alignment`, which is a power of two. */
static inline size_t ph_align(size_t size, size_t alignment) {
    return (size + alignment - 1) & ~(alignment - 1);
}

#endif
