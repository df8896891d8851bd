#include "crowd.h"

#include <math.h>

/* Bounces about inside a square. */
typedef struct wanderer {
    member now;
    ph_vec2 speed, home;
    ph_fix range;
} wanderer;

static ph_stream stream;

static ph_fix any(int low, int high) {
    return ph_stream_range(&stream, low * 256, high * 256) * 256;
}

static member any_member(crowd_form form, bool enemy) {
    int percent = ph_stream_range(&stream, 0, 99);
    ph_fix half = any(2, 6);
    if (form == BULLETS) half = enemy ? any(6, 12) : any(1, 2);
    if (form == CLUSTERS && percent < 10) half = percent < 1 ? any(32, 64) : any(8, 16);
    if (form == THIN && percent < 25) {
        half = any(32, 128);
        return percent % 2 ? (member){0, 0, half, PH_ONE, 0} : (member){0, 0, PH_ONE, half, 0};
    }
    return (member){0, 0, half, half, half * ph_stream_range(&stream, 0, 1)};
}

static ph_fix near_centre(ph_fix centre, int side) {
    ph_fix spread = any(-60, 60);
    return ph_clamp(centre + spread + any(-60, 60) - PH_FIX(32), 0, PH_FIX(side - 64));
}

crowd crowd_of(crowd_form form, int count) {
    stream = ph_stream_from(2);
    crowd self = {count, form == BULLETS ? count / 10 : 0, ph_clamp(50000 / count, 8, 200),
                  .wanderers = calloc((size_t)count, sizeof(wanderer))};
    self.members = calloc((size_t)count * (size_t)self.ticks, sizeof(member));
    int area = form == ISLANDS ? 320 : 640, clusters = count / 250 + 1;
    int side = form == HEAP ? 16 : form == SPARSE ? 32000 : (int)sqrt((double)area * count);
    ph_fix *centres = calloc((size_t)clusters * 2, sizeof *centres);
    if (!self.wanderers || !self.members || !centres) abort();
    for (int i = 0; i < clusters * 2; i++) centres[i] = any(0, side);
    for (int i = 0; i < count; i++) {
        wanderer *one = &self.wanderers[i];
        one->now = any_member(form, i < self.enemies);
        one->range = PH_FIX(form == CLUSTERS ? 64 : side);
        if (form == CLUSTERS) {
            const ph_fix *centre = &centres[2 * ph_stream_range(&stream, 0, clusters - 1)];
            one->home.x = near_centre(centre[0], side);
            one->home.y = near_centre(centre[1], side);
        }
        if (form == ISLANDS && i % 2) one->home = ph_vec(32000 - side, 32000 - side);
        int speed = self.enemies && i >= self.enemies ? 4 : 2;
        one->speed.x = any(-speed, speed);
        one->speed.y = any(-speed, speed);
        one->now.x = one->home.x + any(0, one->range / PH_ONE);
        one->now.y = one->home.y + any(0, one->range / PH_ONE);
    }
    free(centres);
    crowd_advance(&self);
    return self;
}

static void bounce(ph_fix *at, ph_fix *speed, ph_fix home, ph_fix range) {
    if (*at + *speed < home || *at + *speed > home + range) *speed = -*speed;
    *at += *speed;
}

void crowd_advance(crowd *self) {
    member *next = self->members;
    for (int tick = 0; tick < self->ticks; tick++)
        for (wanderer *one = self->wanderers; one < self->wanderers + self->count; one++) {
            bounce(&one->now.x, &one->speed.x, one->home.x, one->range);
            bounce(&one->now.y, &one->speed.y, one->home.y, one->range);
            *next++ = one->now;
        }
}

void crowd_free(crowd *self) {
    free(self->members);
    free(self->wanderers);
}
