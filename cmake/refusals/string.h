/* The part of <string.h> that a game has, on every target. C libraries differ in the numbers that
 * comparisons give, so all but the first four functions are written here. */
#ifndef PHOSPHOR_STRING_H
#define PHOSPHOR_STRING_H

#include <stddef.h>

#define memcpy __builtin_memcpy
#define memmove __builtin_memmove
#define memset __builtin_memset
#define strlen __builtin_strlen
#define memcmp ph_memcmp_
#define memchr ph_memchr_
#define strnlen ph_strnlen_
#define strcmp ph_strcmp_
#define strncmp ph_strncmp_
#define strcpy ph_strcpy_
#define strncpy ph_strncpy_
#define strcat ph_strcat_
#define strncat ph_strncat_
#define strchr ph_strchr_
#define strrchr ph_strrchr_
#define strstr ph_strstr_
#define strspn ph_strspn_
#define strcspn ph_strcspn_
#define strpbrk ph_strpbrk_

static inline int memcmp(const void *a, const void *b, size_t size) {
    int order = __builtin_memcmp(a, b, size);
    return (order > 0) - (order < 0);
}

static inline void *memchr(const void *bytes, int value, size_t size) {
    for (const unsigned char *at = bytes; size > 0; size--, at++)
        if (*at == (unsigned char)value) return (void *)at;
    return NULL;
}

static inline size_t strnlen(const char *text, size_t most) {
    const char *end = memchr(text, 0, most);
    return end ? (size_t)(end - text) : most;
}

static inline int strncmp(const char *a, const char *b, size_t most) {
    for (; most > 0 && *a && *a == *b; most--) a++, b++;
    return most > 0 ? memcmp(a, b, 1) : 0;
}

static inline int strcmp(const char *a, const char *b) {
    return strncmp(a, b, (size_t)-1);
}

static inline char *strcpy(char *to, const char *from) {
    return memmove(to, from, strlen(from) + 1);
}

static inline char *strncpy(char *to, const char *from, size_t size) {
    size_t length = strnlen(from, size);
    memmove(to, from, length);
    memset(to + length, 0, size - length);
    return to;
}

static inline char *strncat(char *to, const char *from, size_t most) {
    char *end = to + strlen(to);
    size_t length = strnlen(from, most);
    memmove(end, from, length);
    end[length] = 0;
    return to;
}

static inline char *strcat(char *to, const char *from) {
    return strncat(to, from, strlen(from));
}

static inline char *strchr(const char *text, int letter) {
    return memchr(text, letter, strlen(text) + 1);
}

static inline char *strrchr(const char *text, int letter) {
    for (size_t at = strlen(text) + 1; at-- > 0;)
        if (text[at] == (char)letter) return (char *)text + at;
    return NULL;
}

static inline char *strstr(const char *text, const char *part) {
    for (size_t length = strlen(part); strncmp(text, part, length) != 0; text++)
        if (!*text) return NULL;
    return (char *)text;
}

static inline size_t strspn(const char *text, const char *letters) {
    size_t length = 0;
    while (text[length] && strchr(letters, text[length])) length++;
    return length;
}

static inline size_t strcspn(const char *text, const char *letters) {
    size_t length = 0;
    while (!strchr(letters, text[length])) length++;
    return length;
}

static inline char *strpbrk(const char *text, const char *letters) {
    text += strcspn(text, letters);
    return *text ? (char *)text : NULL;
}

#endif
