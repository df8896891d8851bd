/* Crystals fall from wrecks, and pay for upgrades if the ship catches them. */
#include "ship.h"

#include "effects.h"

enum { SMALL_WORTH = 5, LARGE_WORTH = 25 };

PH_FIELDS(crystal, (int32_t, worth));

void credits_drop(ph_vec2 pos, int32_t amount) {
    while (amount > 0) {
        ph_actor *piece = ph_spawn(&crystal_kind, pos);
        int32_t worth = amount >= LARGE_WORTH ? LARGE_WORTH : ph_min(amount, SMALL_WORTH);
        PH_STATE(piece, crystal)->worth = worth;
        if (worth == LARGE_WORTH) ph_anim_play(&piece->anim, ANIM_HEAVY);
        piece->vel = ph_vec_polar((ph_angle)ph_random(65536), PH_FIX(1.3));
        amount -= worth;
    }
}

static void fall(ph_actor *self) {
    const ph_actor *player = ship_nearest(self->pos);
    ph_fix reach = stats_at(PH_GAME_STATE()->levels).reach;
    bool pulled =
        player && self->age > 12 && (ship_within(self->pos, reach) || ph_count_in(ENEMIES) == 0);
    ph_vec2 wanted = pulled ? ph_vec_toward(self->pos, player->pos, PH_FIX(4)) : ph_vec(0, 0.7);
    self->vel = ph_vec_lerp(self->vel, wanted, pulled ? PH_FIX(0.2) : PH_FIX(0.06));
    if (self->pos.y > PH_FIX(FIELD_HEIGHT + 12)) ph_remove(self);
}

static void collect(ph_actor *self, ph_actor *player) {
    int32_t worth = PH_STATE(self, crystal)->worth;
    game_earn(worth * 2, worth);
    effect_show(SPRITE_SPARK, self->pos);
    ph_sound_play(SOUND_GEM, .at = player->pos,
                  .pitch = worth > SMALL_WORTH ? PH_FIX(0.75) : PH_ONE);
    ph_remove(self);
}

PH_KIND(crystal, .sprite = SPRITE_CREDIT, .mask = SHIP, .tick = fall, .enter = collect);
