#include "world/anim.h"

#include "gfx/gfx.h"

typedef struct steps {
    const ph_clip_step *steps;
    int32_t count, loop_to;
} steps;

static steps steps_of(const ph_anim *anim) {
    const ph_sprite *sprite = ph_sprite_find(anim->sprite);
    if (!sprite) ph_fail("an animation has no sprite; start it with ph_anim_of(SPRITE_...)");
    const ph_clip *clip = ph_sprite_clip(sprite, anim->range);
    PH_REQUIRE(clip, "%s has no range of the name that was played; add it, or play one that it has",
               ph_sprite_name(anim->sprite));
    if (!clip) clip = sprite->clips;
    if (clip->step_count > UINT16_MAX)
        ph_fail("%s has a range of over %d steps; shorten it", ph_sprite_name(anim->sprite),
                UINT16_MAX);
    return (steps){sprite->steps + clip->first_step, (int32_t)clip->step_count, clip->loop_to};
}

bool ph_anim_valid(const ph_anim *anim) {
    if (anim->flicker < 0 || (anim->flicker && anim->flicker_every <= 0)) return false;
    if (!anim->sprite) return true;
    const ph_sprite *sprite = ph_sprite_find(anim->sprite);
    if (!sprite || anim->frame >= sprite->frame_count) return false;
    const ph_clip *clip = ph_sprite_clip(sprite, anim->range);
    return anim->finished || (clip && anim->step < clip->step_count && anim->left >= 0);
}

bool ph_anim_adapt(ph_anim *anim) {
    if (ph_anim_valid(anim)) return true;
    const ph_sprite *sprite = ph_sprite_find(anim->sprite);
    if (sprite) ph_anim_restart(anim, ph_sprite_clip(sprite, anim->range) ? anim->range : 0);
    return sprite != NULL;
}

ph_anim ph_anim_of(ph_sprite_id sprite) {
    ph_anim anim = {.sprite = sprite, .finished = true};
    if (sprite) ph_anim_restart(&anim, 0);
    return anim;
}

/* `left` is 0 until the first tick, which begins the first step's time and gives its event. */
void ph_anim_restart(ph_anim *anim, ph_anim_id range) {
    anim->range = range;
    steps playing = steps_of(anim);
    anim->left = 0;
    anim->step = 0;
    anim->frame = (uint16_t)playing.steps[0].frame;
    anim->finished = false;
}

/* No range's id, so that playing any range after ph_anim_show starts it. */
static const ph_anim_id held_frame = UINT32_MAX;

void ph_anim_play(ph_anim *anim, ph_anim_id range) {
    if (anim->range != range) ph_anim_restart(anim, range);
}

void ph_anim_show(ph_anim *anim, int frame) {
    PH_REQUIRE(frame >= 0 && frame < ph_sprite_frame_count(anim->sprite),
               "%s has no frame %d; its frames are 0 to %d", ph_sprite_name(anim->sprite), frame,
               ph_sprite_frame_count(anim->sprite) - 1);
    anim->range = held_frame;
    anim->frame = (uint16_t)frame;
    anim->finished = true;
}

static int64_t length_of(const ph_clip_step *step) {
    return (int64_t)step->milliseconds * ph_tick_millihertz();
}

ph_event_id ph_anim_step(ph_anim *anim, bool *ended) {
    if (!anim->sprite) return 0;
    steps playing = steps_of(anim);
    if (anim->left == 0) {
        anim->left = length_of(playing.steps);
        return playing.steps->event;
    }
    ph_event_id event = 0;
    for (anim->left -= PH_ANIM_TICK; anim->left <= 0;) {
        int32_t next = anim->step + 1 < playing.count ? anim->step + 1 : playing.loop_to;
        if (next != PH_CLIP_FREEZES && event && playing.steps[next].event) {
            anim->left = 1; /* One event a tick: the next waits, and is not lost. */
            break;
        }
        if (next <= anim->step) *ended = true;
        if (next == PH_CLIP_FREEZES) {
            anim->finished = true;
            break;
        }
        anim->step = (uint16_t)next;
        anim->frame = (uint16_t)playing.steps[next].frame;
        anim->left += length_of(&playing.steps[next]);
        if (!event) event = playing.steps[next].event;
    }
    return event;
}

ph_event_id ph_anim_advance(ph_anim *anim) {
    bool ended = false;
    return ph_anim_tick(anim, &ended);
}

void ph_anim_flicker(ph_anim *anim, ph_duration length, int every) {
    anim->flicker = ph_duration_ticks(length);
    anim->flicker_every = ph_max(every, 1);
}

bool ph_anim_visible(const ph_anim *anim) {
    return anim->sprite && (!anim->flicker || (anim->flicker - 1) / anim->flicker_every % 2 == 1);
}

void ph_anim_draw(const ph_anim *anim, int x, int y) {
    if (ph_anim_visible(anim)) ph_sprite_draw(anim->sprite, anim->frame, x, y);
}
