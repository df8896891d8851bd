/* Crowds of moving circles and boxes, for finding pairs among. */
#ifndef BENCH_COLLIDE_CROWD_H
#define BENCH_COLLIDE_CROWD_H

#include <phosphor.h>
#include <stdlib.h>

typedef enum crowd_form {
    UNIFORM,  /**< Radius 2 to 6, one to each 640 square pixels: 100 on a 320x200 screen. */
    BULLETS,  /**< A tenth are enemies of radius 6 to 12, which fast bullets of 1 to 2 look for. */
    CLUSTERS, /**< Groups of 250, of radius 2 to 6 (90%), 8 to 16 (9%) and 32 to 64 (1%). */
    THIN,     /**< As UNIFORM, but a quarter are bars 64 to 256 long, lying or standing. */
    HEAP,     /**< All within 16 pixels. */
    SPARSE,   /**< Spread over 32,000 pixels a side. */
    ISLANDS,  /**< As UNIFORM, but half in each of two far corners of such a world. */
} crowd_form;

/** A box, by its centre and half its size, whose corners have a radius. In steps of 1/256 pixel. */
typedef struct member {
    ph_fix x, y, half_width, half_height, radius;
} member;

typedef struct crowd {
    int count;
    int enemies;     /**< If not 0, so many come first, and only their pairs with the rest count. */
    int ticks;       /**< In a batch. */
    member *members; /**< `count` for each tick. */
    struct wanderer *wanderers;
} crowd;

crowd crowd_of(crowd_form form, int count);

/** Replaces `members` with the next batch of ticks. */
void crowd_advance(crowd *self);

void crowd_free(crowd *self);

/** The exact test that every contender puts its candidates to. */
static inline bool members_touch(const member *a, const member *b) {
    int64_t radius = a->radius + b->radius;
    int64_t x = ph_max(abs(a->x - b->x) - (a->half_width + b->half_width - (ph_fix)radius), 0);
    int64_t y = ph_max(abs(a->y - b->y) - (a->half_height + b->half_height - (ph_fix)radius), 0);
    return x * x + y * y <= radius * radius;
}

#endif
