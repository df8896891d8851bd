#include "boss.h"

#include "../ship.h"
#include "../waves.h"

PH_FIELDS(wreck, (int32_t, credits), (int32_t, blasts));

static ph_vec2 somewhere_on(const ph_actor *self) {
    ph_rect canvas = ph_sprite_canvas(self->anim.sprite, 0);
    int x = ph_random_looks_range(-canvas.width / 3, canvas.width / 3);
    int y = ph_random_looks_range(-canvas.height / 3, canvas.height / 3);
    return ph_vec_add(self->pos, ph_vec(x, y));
}

static void break_up(ph_actor *self) {
    wreck *me = PH_STATE(self, wreck);
    PH_SCRIPT(self) {
        for (me->blasts = 0; me->blasts < 18; me->blasts++) {
            explode(somewhere_on(self), me->blasts < 16 ? BLAST_MEDIUM : BLAST_LARGE);
            self->vel.x = me->blasts % 2 ? PH_FIX(0.3) : PH_FIX(-0.3);
            PH_WAIT(self, 14 - me->blasts / 2);
        }
        explode(self->pos, BLAST_LARGE);
        ph_screen_flash(PH_WHITE, ph_ticks(40));
        ph_camera_shake(PH_FIX(8), ph_seconds(1));
        credits_drop(self->pos, me->credits);
        self->hidden = true;
        PH_WAIT(self, 60);
        ph_remove(self);
    }
}

PH_KIND(wreck, .vel = PH_VEC(0, 0.12), .layer = LAYER_BOSS, .script = break_up);

void boss_arrive(ph_actor *self) {
    self->pos = self->previous = ph_vec(FIELD_MIDDLE, -50);
}

void boss_died(ph_actor *self) {
    const foe *row = foe_of(ph_kind_of(self));
    game_earn(foe_points(row, PH_GAME_STATE()->wave), 0);
    PH_EACH (other, NULL) {
        if (other->group & SHOTS) ph_remove(other);
        if (other->group & ENEMIES) ph_kill(other);
    }
    ph_actor *remains = ph_spawn(&wreck_kind, self->pos);
    remains->anim = self->anim;
    PH_STATE(remains, wreck)->credits = row->credits;
    ph_music_stop(ph_seconds(2));
}

ph_actor *boss_present(void) {
    return ph_nearest(ph_vec(0, 0), BOSSES);
}

static int32_t full_health(const ph_actor *self) {
    return foe_health(foe_of(ph_kind_of(self)), PH_GAME_STATE()->wave);
}

ph_fix boss_health_left(const ph_actor *self) {
    return ph_ratio(self->health, full_health(self));
}

int boss_phase(const ph_actor *self) {
    int32_t full = full_health(self);
    return 1 + (self->health * 3 <= full * 2) + (self->health * 3 <= full);
}

void boss_show_damage(ph_actor *self, int32_t *phase_shown) {
    int phase = boss_phase(self);
    if (phase > 1 && phase != *phase_shown) {
        explode(self->pos, BLAST_LARGE);
        ph_sound_play(SOUND_ROAR, .priority = 40);
    }
    *phase_shown = phase;
    if (phase > 1 && self->age % (60 / phase) == 0)
        effect_show(SPRITE_BLAST_SMALL, somewhere_on(self))->vel = ph_vec(0, -0.4);
}

void boss_draw_core(const ph_actor *self, const ph_anim *core, int x, int y) {
    /* As an actor, so that the player's wish for less flashing holds. Under steady fire, flashes
     * of full length would hide it. */
    ph_actor part = *self;
    part.anim = *core;
    part.flash = self->flash > 2;
    ph_actor_draw(&part, x, y);
}
