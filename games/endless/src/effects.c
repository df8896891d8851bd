#include "effects.h"

#include "game.h"

PH_KIND(effect, .sprite = SPRITE_SPARK, .layer = LAYER_EFFECTS, .ends_with_anim = true);

ph_actor *effect_show(ph_sprite_id sprite, ph_vec2 pos) {
    ph_actor *effect = ph_spawn(&effect_kind, pos);
    effect->anim = ph_anim_of(sprite);
    return effect;
}

void explode(ph_vec2 pos, blast_size size) {
    static const ph_sprite_id sprites[] = {SPRITE_BLAST_SMALL, SPRITE_BLAST, SPRITE_BLAST_LARGE};
    static const ph_sound_id sounds[] = {SOUND_POP, SOUND_BOOM, SOUND_THUNDER};
    int force = (int)size;
    effect_show(sprites[size], pos)->vel = ph_vec(0, 0.25);
    ph_burst(pos, &(ph_burst_def){.count = 8 + 10 * force,
                                  .life = 36,
                                  .speed = PH_FIX(2 + force),
                                  .drag = PH_FIX(0.05),
                                  .colors = {PH_RGB(0xfffbd0), PH_RGB(0xffac2e), PH_RGB(0xd93d20),
                                             PH_RGB(0x661630)}});
    ph_fix pitch = ph_random_looks_range(PH_FIX(0.85), PH_FIX(1.2));
    ph_sound_play(sounds[size], .at = pos, .pitch = pitch, .priority = 10 * force);
    if (size == BLAST_SMALL) return;
    ph_burst(pos, &(ph_burst_def){
                      .count = 4 * force, .life = 44, .speed = PH_FIX(2), .sprite = SPRITE_DEBRIS});
    ph_camera_shake(PH_FIX(force * force), ph_ticks(10 * force));
}

void deflect(ph_hit *hit) {
    hit->blocked = true;
    if (!hit->by) return;
    ph_burst(hit->by->pos, &(ph_burst_def){.count = 3,
                                           .life = 14,
                                           .speed = PH_FIX(2.5),
                                           .direction = PH_DEGREES(90),
                                           .spread = PH_DEGREES(140),
                                           .colors = {PH_WHITE, PH_RGB(0x8a9db0)}});
    ph_sound_play(SOUND_PING, .at = hit->by->pos, .priority = -10);
}
