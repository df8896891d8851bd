#include "audio/effects.h"

#include <phosphor/sound.h>

static ph_effect *voices_end(ph_effects *effects) {
    return effects->voices +
           (effects->output.rate <= PH_SLOW_RATE ? PH_SLOW_EFFECT_VOICES : PH_EFFECT_VOICES);
}

#define EACH_VOICE(voice, effects)                                                                 \
    for (ph_effect * (voice) = (effects)->voices, *end = voices_end(effects); (voice) < end;       \
         (voice)++)

static ph_span read_sound(void *source) {
    ph_effect *voice = source;
    const ph_sound_header *sound = voice->sound;
    bool loop = voice->command.type == PH_AUDIO_LOOP;
    if (voice->begun && !loop) return (ph_span){0};
    uint32_t start = voice->begun ? sound->loop_start : 0;
    const int16_t *first = (const int16_t *)(sound + 1) + start;
    voice->begun = true;
    return (ph_span){{first, first + (sound->channels - 1) * sound->frames},
                     (int32_t)((loop ? sound->loop_end : sound->frames) - start)};
}

static ph_fix loudness_of(const ph_audio_command *command) {
    return command->volume * command->place.nearness / PH_AUDIO_FULL;
}

static ph_fix pan_of(const ph_audio_command *command) {
    return command->pan + command->place.pan * (PH_ONE / PH_AUDIO_FULL);
}

static void refresh(const ph_effects *effects, ph_effect *voice) {
    ph_fix volume =
        ph_mul(ph_mul(loudness_of(&voice->command), voice->sound->volume), effects->volume);
    ph_playhead_set_speed(&voice->head, voice->sound->rate, voice->command.pitch);
    ph_playhead_set_volume(&voice->head, volume, pan_of(&voice->command));
}

/* Of equal priority, a loop outranks a sound, which will end soon in any case. */
static int32_t rank_of(const ph_audio_command *command) {
    return command->priority * 2 + (command->type == PH_AUDIO_LOOP);
}

static int32_t voice_rank(const ph_effect *voice) {
    if (!voice->head.playing) return INT32_MIN;
    return voice->head.stopping ? INT32_MIN + 1 : rank_of(&voice->command);
}

/* Whether `a` is to give way before `b`: by rank, then the quieter of two loops, then the older. */
static bool is_weaker(const ph_effects *effects, const ph_effect *a, const ph_effect *b) {
    if (voice_rank(a) != voice_rank(b)) return voice_rank(a) < voice_rank(b);
    bool loops = a->command.type == PH_AUDIO_LOOP && !a->head.stopping;
    if (loops && loudness_of(&a->command) != loudness_of(&b->command))
        return loudness_of(&a->command) < loudness_of(&b->command);
    return effects->started - a->serial > effects->started - b->serial;
}

static ph_effect *weakest_voice(ph_effects *effects) {
    ph_effect *weakest = effects->voices;
    EACH_VOICE(voice, effects) {
        if (!voice->head.playing) return voice;
        if (is_weaker(effects, voice, weakest)) weakest = voice;
    }
    return weakest;
}

/* A loop with no voice is command for again and again, so equals would take turns to cut each other
 * off. It takes the voice of one with its own priority only if it is over twice as loud. */
static bool may_take(const ph_audio_command *command, const ph_effect *voice) {
    if (voice_rank(voice) != rank_of(command)) return voice_rank(voice) < rank_of(command);
    return command->type != PH_AUDIO_LOOP ||
           loudness_of(command) > 2 * loudness_of(&voice->command);
}

static void start(ph_effects *effects, const ph_audio_command *command, ph_block *block) {
    const ph_audio_asset *asset =
        ph_audio_library_find(effects->library, command->id, PH_CHUNK_SOUND);
    ph_effect *voice = weakest_voice(effects);
    if (!asset || !may_take(command, voice)) return;
    if (voice->head.playing) ph_playhead_cut(&voice->head, block);
    *voice = (ph_effect){.sound = asset->bytes, .command = *command, .serial = effects->started++};
    ph_playhead_start(&voice->head, effects->output, (int32_t)voice->sound->channels, read_sound,
                      voice);
    refresh(effects, voice);
}

static bool belongs(const ph_effect *voice, ph_audio_command_type type, uint32_t owner) {
    return voice->head.playing && !voice->head.stopping && voice->command.type == type &&
           voice->command.owner == owner;
}

/* Copies of a sound that start together would only add up to one that is too loud. */
static void play(ph_effects *effects, const ph_audio_command *command, ph_block *block) {
    EACH_VOICE(voice, effects) {
        if (!voice->head.fresh || !belongs(voice, PH_AUDIO_PLAY, command->owner) ||
            voice->command.id != command->id || voice->command.pitch != command->pitch ||
            ph_abs(pan_of(&voice->command) - pan_of(command)) > PH_ONE / 4)
            continue;
        int32_t priority = ph_max(voice->command.priority, command->priority);
        if (loudness_of(command) > loudness_of(&voice->command)) voice->command = *command;
        voice->command.priority = (int16_t)priority;
        refresh(effects, voice);
        return;
    }
    start(effects, command, block);
}

static void loop(ph_effects *effects, const ph_audio_command *command, ph_block *block) {
    EACH_VOICE(voice, effects) {
        if (!belongs(voice, PH_AUDIO_LOOP, command->owner)) continue;
        if (voice->command.id == command->id) {
            voice->command = *command;
            refresh(effects, voice);
            return;
        }
        ph_playhead_stop(&voice->head);
    }
    if (command->id) start(effects, command, block);
}

static void place_or_stop(ph_effects *effects, const ph_audio_command *command) {
    EACH_VOICE(voice, effects) {
        bool tagged = command->tag && command->tag == voice->command.tag;
        if (!belongs(voice, PH_AUDIO_PLAY, tagged ? voice->command.owner : command->owner) ||
            (command->tag && !tagged))
            continue;
        if (command->type == PH_AUDIO_PLACE) {
            voice->command.owner = command->owner;
            voice->command.place = command->place;
            refresh(effects, voice);
        } else if (command->id == 0 || command->id == voice->command.id) {
            ph_playhead_stop(&voice->head);
        }
    }
}

void ph_effects_apply(ph_effects *effects, const ph_audio_command *command, ph_block *block) {
    switch (command->type) {
    case PH_AUDIO_PLAY: play(effects, command, block); break;
    case PH_AUDIO_LOOP: loop(effects, command, block); break;
    case PH_AUDIO_PLACE:
    case PH_AUDIO_STOP: place_or_stop(effects, command); break;
    case PH_AUDIO_VOLUME:
        if (command->owner != PH_BUS_EFFECTS) break;
        effects->volume = command->volume;
        EACH_VOICE(voice, effects) {
            if (voice->head.playing) refresh(effects, voice);
        }
        break;
    default: break;
    }
}

void ph_effects_mix(ph_effects *effects, ph_block *block) {
    EACH_VOICE(voice, effects) {
        if (voice->head.playing) ph_playhead_mix(&voice->head, block);
    }
}
