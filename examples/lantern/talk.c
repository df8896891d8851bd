/* The ghosts, and the box in which they speak. Their words are properties in the map. */
#include "lantern.h"

/* A ghost that `ends` the game has it start afresh. */
PH_FIELDS(ghost, (char, says, 120), (bool, ends));

static void greet(ph_actor *self, ph_actor *keeper) {
    self->flip_x = keeper->pos.x > self->pos.x;
    PH_SCENE_STATE(temple)->speaker = self->handle;
    PH_SCENE_STATE(temple)->letters = 0;
    ph_freeze(true);
}

PH_KIND(ghost, .sprite = SPRITE_GHOST, .shapes = PH_SHAPES(PH_CIRCLE_SHAPE(0, 0, 12)),
        .mask = KEEPER, .enter = greet);

static void talk_end(const ghost *speaker) {
    PH_SCENE_STATE(temple)->speaker = 0;
    ph_freeze(false);
    if (!speaker->ends) return;
    ph_save_erase("progress");
    ph_scene_fade(&temple_scene, ph_seconds(2));
}

void talk_tick(void) {
    temple *scene = PH_SCENE_STATE(temple);
    if (!scene->speaker) return;
    const ghost *speaker = PH_STATE(ph_actor_of(scene->speaker), ghost);
    if (speaker->says[scene->letters]) {
        if (scene->letters++ % 4 == 0) ph_sound_play(SOUND_BLIP);
    } else if (ph_pressed(PH_CONFIRM) || ph_pressed(PH_FIRE)) {
        talk_end(speaker);
    }
}

void talk_draw(void) {
    const temple *scene = PH_SCENE_STATE(temple);
    if (!scene->speaker || !scene->letters) return;
    const ph_actor *actor = ph_actor_of(scene->speaker);
    const char *words = PH_STATE(actor, ghost)->says;
    ph_menu_draw_window((ph_rect){16, 146, 288, 50});
    ph_anim_draw(&actor->anim, 36, 177);
    ph_text_draw_styled(54, 156, &(ph_text_style){.wrap = 232, .reveal = scene->letters}, "%s",
                        words);
    if (!words[scene->letters] && ph_scene_age() / 20 % 2) ph_text_draw(290, 181, "▶");
}
