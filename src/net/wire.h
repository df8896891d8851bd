/* Writing and reading the parts of a datagram. A number takes seven bits of each byte, the lowest
 * first, and the top bit says that more follow. */
#ifndef PH_NET_WIRE_H
#define PH_NET_WIRE_H

#include "base/bytes.h"

enum { PH_LONGEST_NUMBER = 5 };

/** Its user makes sure that there is room before `end`. */
typedef struct ph_wire_writer {
    uint8_t *at, *end;
} ph_wire_writer;

/** Reading past `end` gives zeros and sets `failed`. */
typedef struct ph_wire_reader {
    const uint8_t *at, *end;
    bool failed;
} ph_wire_reader;

static inline void ph_wire_put(ph_wire_writer *out, const void *bytes, size_t size) {
    ph_copy(out->at, bytes, size);
    out->at += size;
}

static inline void ph_wire_put_number(ph_wire_writer *out, uint32_t number) {
    for (; number > 0x7f; number >>= 7) *out->at++ = (uint8_t)(number | 0x80);
    *out->at++ = (uint8_t)number;
}

/** A number that is short if it is close to `base`, on either side. */
static inline void ph_wire_put_near(ph_wire_writer *out, uint32_t number, uint32_t base) {
    ph_wire_put_number(out, number >= base ? (number - base) * 2 : (base - number) * 2 - 1);
}

static inline void ph_wire_take(ph_wire_reader *in, void *bytes, size_t size) {
    in->failed |= size > (size_t)(in->end - in->at);
    if (in->failed) {
        ph_fill(bytes, 0, size);
        return;
    }
    ph_copy(bytes, in->at, size);
    in->at += size;
}

static inline uint32_t ph_wire_take_number(ph_wire_reader *in) {
    uint32_t number = 0;
    for (int shift = 0; shift < 7 * PH_LONGEST_NUMBER && in->at < in->end; shift += 7) {
        number |= (uint32_t)(*in->at & 0x7f) << shift;
        if (*in->at++ <= 0x7f) return number;
    }
    in->failed = true;
    return 0;
}

static inline uint32_t ph_wire_take_near(ph_wire_reader *in, uint32_t base) {
    uint32_t number = ph_wire_take_number(in);
    return number % 2 ? base - number / 2 - 1 : base + number / 2;
}

#endif
