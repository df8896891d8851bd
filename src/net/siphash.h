/* SipHash-2-4, a keyed hash whose results cannot be guessed without the key. */
#ifndef PH_NET_SIPHASH_H
#define PH_NET_SIPHASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t ph_siphash(const uint64_t key[2], const void *bytes, size_t size);

#endif
