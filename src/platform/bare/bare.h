/* What compilers call on their own accord, for targets that have no C library and no libgcc. */
#ifndef PH_PLATFORM_BARE_H
#define PH_PLATFORM_BARE_H

#include <stddef.h>
#include <stdint.h>

void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int value, size_t size);
int memcmp(const void *a, const void *b, size_t size);
size_t strlen(const char *text);
int strcmp(const char *a, const char *b);

#endif
