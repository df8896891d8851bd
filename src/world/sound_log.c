#include "world/sound_log.h"

#include "audio/audio.h"

enum { ASKED_AGAIN = UINT8_MAX }; /* in place of a doubted command's type */

static ph_sound_log *const sounds = &ph_world.prediction.sounds;

/* The doubted command of the same sort that is nearest in time, or NULL. */
static ph_audio_command *match_for(const ph_audio_command *command) {
    ph_logged_sound *all = sounds->doubted.items;
    while (sounds->first_doubted < sounds->doubted.count &&
           all[sounds->first_doubted].command.type == ASKED_AGAIN)
        sounds->first_doubted++;
    ph_audio_command *nearest = NULL;
    int32_t least = INT32_MAX;
    for (int32_t i = sounds->first_doubted; i < sounds->doubted.count && least > 0; i++) {
        int32_t gap = ph_abs(all[i].age - ph_world.scene.age);
        if (all[i].command.type != command->type || all[i].command.id != command->id ||
            gap >= least)
            continue;
        if (command->type == PH_AUDIO_STOP && all[i].command.owner != command->owner) continue;
        least = gap;
        nearest = &all[i].command;
    }
    return nearest;
}

bool ph_sound_log_add(ph_audio_command *command) {
    ph_audio_command *match = match_for(command);
    if (command->type == PH_AUDIO_PLAY) command->tag = match ? match->tag : ++sounds->last_tag;
    /* An actor may have another handle this time. */
    if (match && match->owner != command->owner)
        ph_audio_send(&(ph_audio_command){.type = PH_AUDIO_PLACE,
                                          .owner = command->owner,
                                          .place = command->place,
                                          .tag = command->tag});
    if (match) match->type = ASKED_AGAIN;
    if (ph_world.prediction.active)
        *PH_ARRAY_PUSH(&sounds->heard, "its sounds") =
            (ph_logged_sound){*command, ph_world.scene.age};
    return !match;
}

void ph_sound_log_doubt(void) {
    for (int32_t i = 0; i < sounds->heard.count; i++)
        *PH_ARRAY_PUSH(&sounds->doubted, "its sounds") = sounds->heard.items[i];
    sounds->heard.count = 0;
}

void ph_sound_log_stop_doubted(void) {
    for (int32_t i = sounds->first_doubted; i < sounds->doubted.count; i++)
        if (sounds->doubted.items[i].command.type == PH_AUDIO_PLAY)
            ph_audio_send(&(ph_audio_command){.type = PH_AUDIO_STOP,
                                              .tag = sounds->doubted.items[i].command.tag});
    sounds->doubted.count = sounds->first_doubted = 0;
}
