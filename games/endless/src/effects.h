/* Explosions, sparks and warnings: what is seen and heard, and changes nothing. */
#ifndef ENDLESS_EFFECTS_H
#define ENDLESS_EFFECTS_H

#include <phosphor.h>

typedef enum blast_size { BLAST_SMALL, BLAST_MEDIUM, BLAST_LARGE } blast_size;

/** A fireball with its embers, debris, noise and shake. */
void explode(ph_vec2 pos, blast_size size);

/** Plays a sprite's animation once at `pos`. */
ph_actor *effect_show(ph_sprite_id sprite, ph_vec2 pos);

/** For a `hurt` hook: stops the blow, with the ring of armour. */
void deflect(ph_hit *hit);

#endif
