/* Slimes, braziers and the gate. */
#include "lantern.h"

static ph_vec2 next_hop(const ph_actor *self) {
    const ph_actor *prey = ph_first(&keeper_kind);
    if (prey && ph_camera_sees(self->pos, 0) && ph_line_of_sight(self->pos, prey->pos))
        return ph_vec_toward(self->pos, prey->pos, PH_FIX(0.9));
    return (ph_vec2){0, 0};
}

static void hop(ph_actor *self) {
    PH_SCRIPT(self) for (;;) {
        PH_WAIT(self, ph_random_range(20, 60));
        self->vel = next_hop(self);
        PH_WAIT(self, 24);
        self->vel = ph_vec(0, 0);
    }
}

static void splat(ph_actor *self) {
    ph_burst(self->pos, &(ph_burst_def){.count = 20,
                                        .size = 2,
                                        .speed = PH_FIX(2),
                                        .drag = PH_FIX(0.1),
                                        .colors = {PH_GREEN, PH_DARK_GREEN}});
    ph_sound_play(SOUND_SQUISH, .at = self->pos);
}

PH_KIND(slime, .sprite = SPRITE_SLIME, .health = 2, .damage = 1, .group = FLAMMABLE, .mask = KEEPER,
        .body = {.box = PH_BOX_SHAPE(-6, -2, 12, 9)}, .script = hop, .died = splat);

PH_FIELDS(brazier, (int32_t, number));

static int32_t fire_bit(const ph_actor *self) {
    return 1 << PH_STATE(self, brazier)->number;
}

static void burn_if_lit(ph_actor *self) {
    if (PH_SCENE_STATE(temple)->progress.fires & fire_bit(self))
        ph_anim_play(&self->anim, ANIM_BURN);
}

static void kindle(ph_actor *self, ph_hit *hit) {
    progress *mine = &PH_SCENE_STATE(temple)->progress;
    const ph_actor *keeper = ph_first(&keeper_kind);
    hit->blocked = true;
    if (!keeper || mine->fires & fire_bit(self)) return;
    *mine = (progress){.fires = mine->fires | fire_bit(self), .place = keeper->pos};
    PH_SAVE("progress", progress, mine);
    ph_sound_play(SOUND_KINDLE);
}

PH_KIND(brazier, .sprite = SPRITE_BRAZIER, .group = FLAMMABLE,
        .solid = {.box = PH_BOX_SHAPE(-7, -3, 14, 10)}, .start = burn_if_lit, .tick = burn_if_lit,
        .hurt = kindle);

static void open_when_all_burn(ph_actor *self) {
    if (PH_SCENE_STATE(temple)->progress.fires == ALL_FIRES) ph_remove(self);
}

PH_KIND(gate, .sprite = SPRITE_GATE, .solid = {.box = PH_BOX_SHAPE(-16, -16, 32, 32)},
        .tick = open_when_all_burn);
