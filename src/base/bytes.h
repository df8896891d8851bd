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

#define PH_EACH_BYTE 0x01010101U

static inline uint32_t ph_word_at(const uint8_t *bytes) {
    uint32_t word;
    ph_copy(&word, bytes, sizeof word);
    return word;
}

static inline void ph_word_put(uint8_t *bytes, uint32_t word) {
    ph_copy(bytes, &word, sizeof word);
}

/** A mask with 0xff for each byte of `word` that is not zero. */
static inline uint32_t ph_nonzero_bytes(uint32_t word) {
    uint32_t low = 0x7f * PH_EACH_BYTE;
    return ((((word & low) + low) | word) >> 7 & PH_EACH_BYTE) * 0xff;
}

/** Copies `height` rows, from the first on. `width` and `height` are above zero. */
static inline void ph_copy_rows(uint8_t *to, ptrdiff_t to_pitch, const uint8_t *from,
                                ptrdiff_t from_pitch, size_t width, int32_t height) {
#if defined(__i386__)
    ptrdiff_t to_gap = to_pitch - (ptrdiff_t)width, from_gap = from_pitch - (ptrdiff_t)width;
    __asm__ volatile("1: movl %3, %%ecx; rep movsl; movl %4, %%ecx; rep movsb\n"
                     "addl %5, %0; addl %6, %1; decl %2; jnz 1b"
                     : "+&D"(to), "+&S"(from), "+&r"(height)
                     : "g"(width / 4), "g"(width % 4), "g"(to_gap), "g"(from_gap)
                     : "ecx", "memory", "cc");
#else
    for (int32_t y = 0; y < height; y++) ph_copy(to + y * to_pitch, from + y * from_pitch, width);
#endif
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
