/* The ghost flies the fastest run that has been saved for the level, and notes the hero's way in
 * case this run is faster. It touches nothing, so the play is the same with it or without. */
#include "play.h"

enum { MOST_STEPS = 512, FIRST_INTERVAL = 4 };

/* How the hero looked at one moment. He is not `present` after a mishap. The fields leave no
 * padding, so a 486 can hash or save a whole trail in one copy. */
PH_FIELDS(step, (int16_t, x), (int16_t, y), (uint16_t, frame), (bool, mirrored), (bool, present));
PH_LIST(step_list, step, MOST_STEPS);

/* The steps are `interval` ticks apart. `ticks` is the time of the win. */
PH_FIELDS(trail, (int32_t, ticks), (int32_t, interval), (step_list, steps));

PH_FIELDS(ghost, (trail, best), (trail, current));

static step step_of(const ph_actor *flyer) {
    if (!flyer) return (step){0};
    return (step){(int16_t)ph_round(flyer->pos.x), (int16_t)ph_round(flyer->pos.y),
                  flyer->anim.frame, flyer->flip_x && !hero_kind.poses.list[flyer->pose].left,
                  true};
}

/* A full trail drops every other step, so a run of any length fits. */
static void note(trail *way, int32_t tick) {
    if (tick != way->steps.count * way->interval) return;
    if (PH_FULL(&way->steps)) {
        way->steps.count /= 2;
        way->interval *= 2;
        for (int i = 0; i < way->steps.count; i++) way->steps.items[i] = way->steps.items[2 * i];
    }
    PH_PUSH(&way->steps, step_of(hero_now()));
}

static void follow(ph_actor *self, const trail *way, int32_t tick) {
    int32_t index = way->interval > 0 ? tick / way->interval : MOST_STEPS;
    self->hidden = index + 1 >= way->steps.count || !way->steps.items[index].present ||
                   PH_GAME_STATE()->ghost_off;
    if (self->hidden) return;
    const step *from = &way->steps.items[index], *to = from[1].present ? from + 1 : from;
    self->pos = ph_vec_lerp(ph_vec(from->x, from->y), ph_vec(to->x, to->y),
                            ph_ratio(tick % way->interval, way->interval));
    self->flip_x = from->mirrored;
    ph_anim_show(&self->anim, from->frame % ph_sprite_frame_count(SPRITE_HERO));
}

/* Two copies of the game merge their saves field by field, which would mix two trails. So each is
 * saved under its own time, and this key has the best time, of which a merge keeps the least. */
static save_key best_time_key(void) {
    save_key key;
    ph_format(key.text, sizeof key.text, "%s ticks", key_for("ghost", ph_level_current()).text);
    return key;
}

static save_key trail_key(int32_t ticks) {
    save_key key;
    ph_format(key.text, sizeof key.text, "%s %d", best_time_key().text, (int)ticks);
    return key;
}

static void start(ph_actor *self) {
    ghost *me = PH_STATE(self, ghost);
    int32_t ticks = 0;
    PH_LOAD(best_time_key().text, int32_t, &ticks);
    PH_LOAD(trail_key(ticks).text, trail, &me->best);
    me->current.interval = FIRST_INTERVAL;
    self->transparency = PH_ONE / 2;
    self->hidden = true;
}

/* The hero moves after this hook, so he is where the last tick left him. */
static void tick(ph_actor *self) {
    ghost *me = PH_STATE(self, ghost);
    if (!PH_SCENE_STATE(play)->since_won) note(&me->current, ph_scene_age() - 1);
    follow(self, &me->best, ph_scene_age());
}

PH_KIND(ghost, .sprite = SPRITE_HERO, .layer = GHOST_LAYER, .start = start, .tick = tick);

void ghost_submit(int32_t ticks) {
    ghost *me = PH_STATE(ph_first(&ghost_kind), ghost);
    if (me->best.ticks && me->best.ticks <= ticks) return;
    me->current.ticks = ticks;
    ph_save_erase(trail_key(me->best.ticks).text);
    PH_SAVE(trail_key(ticks).text, trail, &me->current);
    PH_SAVE(best_time_key().text, int32_t, &ticks);
}
