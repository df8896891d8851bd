/* A small shooter to build on. "assets.h" is generated: it has an id for each file in assets/, and
 * declares each kind and scene. To add an enemy, copy the Spikey and spawn it in send_waves. */
#include "assets.h"

#include <phosphor.h>

/* An actor's `group` says what it is, and its `mask` what it hits. */
enum { PLAYER = 1, ENEMIES = 2 };

/* Whatever changes during play goes in fields like these, and never in a global. */
PH_FIELDS(play, (int32_t, score), (int32_t, wave), (int32_t, sent));

PH_KIND(blast, .sprite = SPRITE_BLAST, .layer = 1, .ends_with_anim = true);
PH_KIND(bolt, .sprite = SPRITE_BOLT, .vel = PH_VEC(0, -6), .damage = 1, .mask = ENEMIES,
        .projectile = true);
PH_KIND(shot, .sprite = SPRITE_SHOT, .damage = 1, .mask = PLAYER, .projectile = true, .layer = 2);

static void explode(ph_actor *self) {
    ph_spawn(&blast_kind, self->pos);
    ph_burst(self->pos, &(ph_burst_def){.count = 16,
                                        .speed = PH_FIX(2.5),
                                        .colors = {PH_YELLOW, PH_ORANGE, PH_RED}});
    ph_sound_play(SOUND_BOOM, .at = self->pos);
    if (self->group == ENEMIES) PH_SCENE_STATE(play)->score += 100;
}

PH_FIELDS(ship, (int32_t, reload));

static void fly(ph_actor *self) {
    ship *me = PH_STATE(self, ship);
    self->vel = ph_vec_scale(ph_direction(), PH_FIX(2));
    ph_anim_play(&self->anim, self->vel.x < 0 ? ANIM_LEFT : self->vel.x > 0 ? ANIM_RIGHT : 0);
    self->vel.x = ph_clamp(self->pos.x + self->vel.x, PH_FIX(12), PH_FIX(308)) - self->pos.x;
    self->vel.y = ph_clamp(self->pos.y + self->vel.y, PH_FIX(12), PH_FIX(188)) - self->pos.y;
    if (me->reload > 0) me->reload--;
    if (me->reload == 0 && ph_held(PH_FIRE)) {
        ph_spawn(&bolt_kind, ph_vec_add(self->pos, ph_vec(0, -10)));
        ph_sound_play(SOUND_FIRE, .at = self->pos);
        me->reload = 9;
    }
}

static void recover(ph_actor *self, ph_hit *hit) {
    ph_camera_shake(PH_FIX(4 * hit->damage), ph_seconds(0.3));
    ph_sound_play(SOUND_BOOM, .pitch = PH_FIX(1.5));
    ph_protect(self, ph_seconds(2));
}

PH_KIND(ship, .sprite = SPRITE_SHIP, .health = 3, .group = PLAYER, .tick = fly, .hurt = recover,
        .died = explode);

static void bounce(ph_actor *self) {
    if (self->pos.x < PH_FIX(10)) self->vel.x = ph_abs(self->vel.x);
    if (self->pos.x > PH_FIX(310)) self->vel.x = -ph_abs(self->vel.x);
    if (self->pos.y < PH_FIX(10)) self->vel.y = ph_abs(self->vel.y);
    if (self->pos.y > PH_FIX(190)) self->vel.y = -ph_abs(self->vel.y);
}

PH_KIND(spikey, .sprite = SPRITE_SPIKEY, .vel = PH_VEC(0, 0.8), .health = 2, .damage = 1,
        .group = ENEMIES, .mask = PLAYER, .tick = bounce, .died = explode);

static void fire_at_ship(ph_actor *self) {
    const ph_actor *target = ph_first(&ship_kind);
    if (!target) return;
    ph_spawn(&shot_kind, self->pos)->vel = ph_vec_toward(self->pos, target->pos, PH_FIX(2));
    ph_sound_play(SOUND_SHOT, .at = self->pos);
}

/* A script can wait in the middle, and goes on from there on a later tick. */
static void attack(ph_actor *self) {
    PH_SCRIPT(self) {
        PH_WAIT_UNTIL(self, self->pos.y > PH_FIX(36));
        self->vel.y = 0;
        for (;;) {
            ph_anim_play(&self->anim, ANIM_CHARGE);
            PH_WAIT(self, ph_seconds(0.5));
            fire_at_ship(self);
            ph_anim_play(&self->anim, 0);
            PH_WAIT(self, ph_seconds(1));
        }
    }
}

PH_KIND(gunner, .sprite = SPRITE_GUNNER, .vel = PH_VEC(0, 1), .health = 4, .damage = 1,
        .group = ENEMIES, .mask = PLAYER, .script = attack, .tick = bounce, .died = explode);

static void send(const ph_kind *kind) {
    ph_actor *enemy = ph_spawn(kind, ph_vec(ph_random_range(20, 300), -16));
    enemy->vel.x = ph_random_range(-PH_ONE, PH_ONE);
}

static void send_waves(ph_script *self) {
    play *me = PH_SCENE_STATE(play);
    PH_SCRIPT(self) for (me->wave = 1;; me->wave++) {
        for (me->sent = 0; me->sent < 4 + 2 * me->wave; me->sent++) {
            PH_WAIT(self, ph_seconds(0.7));
            send(me->sent % 4 == 3 ? &gunner_kind : &spikey_kind);
        }
        PH_WAIT_UNTIL(self, ph_count_in(ENEMIES) == 0);
    }
}

static void start(void) {
    ph_spawn(&ship_kind, ph_vec(160, 170));
    ph_music_play(MUSIC_PATROL);
}

static void tick(void) {
    if (!ph_first(&ship_kind) && ph_fresh_press(PH_CONFIRM))
        ph_scene_fade(&play_scene, ph_seconds(0.3));
}

static void draw_sky(void) {
    int scroll = ph_scene_age() / 2 % 200;
    ph_sprite_draw(SPRITE_SKY, 0, 0, scroll - 200);
    ph_sprite_draw(SPRITE_SKY, 0, 0, scroll);
}

static void draw(void) {
    const play *me = PH_SCENE_STATE(play);
    const ph_actor *player = ph_first(&ship_kind);
    ph_text_style centered = {.outline = PH_BLACK, .align = PH_ALIGN_CENTER};
    ph_text_draw_styled(160, 4, &centered, "Wave %d     Score %d     Hull %d", me->wave, me->score,
                        player ? player->health : 0);
    if (!player)
        ph_text_draw_styled(160, 90, &centered, "Game over\nPress %s",
                            ph_prompt(PH_PLAYER_1, PH_CONFIRM));
    else if (me->score == 0)
        ph_text_draw_styled(160, 188, &centered, "[%s] steer   Hold [%s] to shoot   [%s] pause",
                            ph_direction_prompt(PH_PLAYER_1), ph_prompt(PH_PLAYER_1, PH_FIRE),
                            ph_prompt(PH_PLAYER_1, PH_PAUSE));
}

PH_SCENE(play, .covers_screen = true, .pausable = true, .restartable = true, .start = start,
         .script = send_waves, .tick = tick, .draw_behind = draw_sky, .draw = draw);
