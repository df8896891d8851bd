#include <stdint.h>
typedef struct demo_moves {
    const char *level;
    const uint8_t *runs;
} demo_moves;
static const demo_moves demos[] = {{"quad", (const uint8_t[]){0}}};
