/* The game that the tutorial makes: gather gems with the arrows, and dodge the bats. */
#include "assets.h"
#include "groups.h"
#include <phosphor.h>

PH_FIELDS(play, (int32_t, score), (int32_t, best));

static void steer(ph_actor *self) {
    self->vel = ph_vec_scale(ph_direction(), PH_FIX(1.5));
    if (self->vel.x != 0) self->flip_x = self->vel.x < 0;
    self->pos.x = ph_clamp(self->pos.x, 0, PH_FIX(320));
    self->pos.y = ph_clamp(self->pos.y, 0, PH_FIX(200));
}

static void recover(ph_actor *self, ph_hit *hit) {
    ph_camera_shake(PH_FIX(4 * hit->damage), ph_seconds(0.3));
    ph_protect(self, ph_seconds(1));
}

PH_KIND(firefly, .sprite = SPRITE_FIREFLY, .tick = steer, .health = 3, .group = PLAYER,
        .hurt = recover);

static void drop_gem(void) {
    int x = ph_random_range(20, 300);
    int y = ph_random_range(30, 170);
    ph_spawn(&gem_kind, ph_vec(x, y));
}

static void collect(ph_actor *self, ph_actor *other) {
    play *me = PH_SCENE_STATE(play);
    me->score++;
    me->best = ph_max(me->best, me->score);
    PH_SAVE("best", int32_t, &me->best);
    ph_sound_play(SOUND_CHIME, .at = other->pos);
    ph_burst(self->pos, &(ph_burst_def){.count = 20, .speed = PH_FIX(2), .colors = {PH_CYAN}});
    ph_remove(self);
    drop_gem();
    if (me->score % 3 == 0) ph_spawn(&bat_kind, ph_vec(160, -20));
}

PH_KIND(gem, .sprite = SPRITE_GEM, .mask = PLAYER, .enter = collect);

static void start(void) {
    PH_LOAD("best", int32_t, &PH_SCENE_STATE(play)->best);
    ph_spawn(&firefly_kind, ph_vec(160, 100));
    ph_spawn(&bat_kind, ph_vec(20, 20));
    drop_gem();
    ph_music_play(MUSIC_EMBERS);
}

static void tick(void) {
    if (!ph_first(&firefly_kind)) ph_scene_fade(&play_scene, ph_seconds(1));
}

static void draw_sky(void) {
    ph_sprite_draw(SPRITE_SKY, 0, 0, 0);
}

static void draw_score(void) {
    const play *me = PH_SCENE_STATE(play);
    ph_text_draw(6, 6, "Gems %d   Best %d", me->score, me->best);
}

PH_SCENE(play, .pausable = true, .start = start, .tick = tick, .draw_behind = draw_sky,
         .draw = draw_score);
