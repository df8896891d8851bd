/* Build this with -fno-builtin, or a compiler turns these loops into calls to themselves. */
#include "platform/bare/bare.h"

#if defined(__i386__)

/* Below this, aligning the destination costs a 486 more than it saves. */
enum { WORTH_ALIGNING = 32 };

void *memcpy(void *to, const void *from, size_t size) {
    void *out = to;
    if (size >= WORTH_ALIGNING && (uintptr_t)to % 4) {
        size_t head = -(uintptr_t)to % 4;
        size -= head;
        __asm__ volatile("rep movsb" : "+D"(out), "+S"(from), "+c"(head) : : "memory");
    }
    size_t words = size / 4, tail = size % 4;
    __asm__ volatile("rep movsl" : "+D"(out), "+S"(from), "+c"(words) : : "memory");
    if (tail) __asm__ volatile("rep movsb" : "+D"(out), "+S"(from), "+c"(tail) : : "memory");
    return to;
}

void *memset(void *to, int value, size_t size) {
    void *out = to;
    uint32_t word = (uint8_t)value * 0x01010101U;
    if (size >= WORTH_ALIGNING && (uintptr_t)to % 4) {
        size_t head = -(uintptr_t)to % 4;
        size -= head;
        __asm__ volatile("rep stosb" : "+D"(out), "+c"(head) : "a"(word) : "memory");
    }
    size_t words = size / 4, tail = size % 4;
    __asm__ volatile("rep stosl" : "+D"(out), "+c"(words) : "a"(word) : "memory");
    if (tail) __asm__ volatile("rep stosb" : "+D"(out), "+c"(tail) : "a"(word) : "memory");
    return to;
}

/* How many bytes at the start are sure to be alike. */
static size_t skip_alike(const void *a, const void *b, size_t size) {
    size_t left = size / 4;
    if (left == 0) return 0;
    __asm__("repe cmpsl" : "+S"(a), "+D"(b), "+c"(left) : : "memory", "cc");
    return (size / 4 - left - 1) * 4;
}

#else

void *memcpy(void *to, const void *from, size_t size) {
    uint8_t *out = to;
    const uint8_t *in = from;
    while (size--) *out++ = *in++;
    return to;
}

void *memset(void *to, int value, size_t size) {
    for (uint8_t *out = to; size--;) *out++ = (uint8_t)value;
    return to;
}

#endif

void *memmove(void *to, const void *from, size_t size) {
    if ((uintptr_t)to - (uintptr_t)from >= size) return memcpy(to, from, size);
    while (size--) ((uint8_t *)to)[size] = ((const uint8_t *)from)[size];
    return to;
}

int memcmp(const void *a, const void *b, size_t size) {
    const uint8_t *left = a, *right = b;
    size_t at = 0;
#if defined(__i386__)
    at = skip_alike(a, b, size);
#endif
    for (; at < size; at++)
        if (left[at] != right[at]) return left[at] - right[at];
    return 0;
}

size_t strlen(const char *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

int strcmp(const char *a, const char *b) {
    for (; *a && *a == *b; a++) b++;
    return (uint8_t)*a - (uint8_t)*b;
}
