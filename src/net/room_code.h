/* The code by which players find a room: 60 random bits, in letters that are hard to mix up. */
#ifndef PH_NET_ROOM_CODE_H
#define PH_NET_ROOM_CODE_H

#include <stdbool.h>

enum { PH_ROOM_CODE_LENGTH = 12 };

#define PH_ROOM_CODE_LETTERS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#define PH_ROOM_CODE_LOOK_ALIKES "OIL"

/** In three groups with hyphens between, as "7KQ2-M9XD-04TB". Zeros fill the rest. */
typedef struct ph_room_code {
    char text[16];
} ph_room_code;

ph_room_code ph_room_code_make(void);

/** Reads a code in either case, with any spaces and hyphens, and with O, I or L for 0 and 1. */
bool ph_room_code_read(const char *typed, ph_room_code *code);

#endif
