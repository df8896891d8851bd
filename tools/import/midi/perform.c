/* The game's sequencer knows only notes and five settings for each channel. So this file keeps the
 * state of a General MIDI synthesizer (controllers, pedals, tuning, drum channels), applies each
 * event of the score to it, and writes out the notes and whichever of those settings changed. */
#include "import/midi/perform.h"

#include "audio/voice.h"

#include <math.h>
#include <string.h>

enum { CENTER = 8192, MAX_14_BITS = 16383, NO_PARAMETER = MAX_14_BITS, DRUM_CHANNEL = 9 };

/* Registered parameters, by number */
enum { BEND_RANGE, FINE_TUNING, COARSE_TUNING, PARAMETERS };

typedef struct channel_state {
    int program, bank, volume, expression, pan, modulation, bend;
    int parameter, parameters[PARAMETERS];
    bool pedal, sostenuto, drums;
    bool has_kit; /**< Its program is from a bank of drums. */
    bool used;    /**< It has a note somewhere in the score. */
    bool sounding[PH_SONG_KEYS], sustained[PH_SONG_KEYS];
    bool latched[PH_SONG_KEYS]; /**< It was sounding when the sostenuto pedal went down. */
    ph_fm_channel sent;
} channel_state;

typedef struct midi_state {
    GByteArray *out;
    uint64_t now,
        written; /**< Milliseconds: the current event's time, and the sum of the waits so far. */
    channel_state channels[PH_SONG_CHANNELS];
    int volume, fine_tuning, coarse_tuning;
    bool yamaha;
} midi_state;

static void emit_waits(midi_state *midi) {
    while (midi->written < midi->now) {
        uint64_t wait = MIN(midi->now - midi->written, PH_SONG_LONGEST_WAIT);
        uint8_t bytes[] = {(uint8_t)(PH_SONG_WAIT << 4 | wait >> 8), (uint8_t)wait};
        g_byte_array_append(midi->out, bytes, sizeof bytes);
        midi->written += wait;
    }
}

/** Adds an event. The low byte of `data` comes first. */
static void emit(midi_state *midi, int kind, int channel, int data) {
    emit_waits(midi);
    uint8_t bytes[] = {(uint8_t)(kind << 4 | channel), (uint8_t)data, (uint8_t)(data >> 8)};
    g_byte_array_append(midi->out, bytes, ph_song_event_size(kind));
}

/* Settings */

static ph_fm_channel settings_of(const midi_state *midi, const channel_state *state) {
    int range = state->parameters[BEND_RANGE];
    double semitones = (state->bend - CENTER) * ((range >> 7) + (range & 127) / 100.0) / CENTER;
    if (!state->drums) {
        semitones += (state->parameters[FINE_TUNING] + midi->fine_tuning - 2.0 * CENTER) / CENTER;
        semitones += (state->parameters[COARSE_TUNING] >> 7) + (midi->coarse_tuning >> 7) - 2 * 64;
    }
    /* General MIDI makes amplitude the square of each of these. */
    double level = state->volume / 127.0 * state->expression / 127.0 * midi->volume / MAX_14_BITS;
    return (ph_fm_channel){
        .bend = (int16_t)lround(semitones * PH_SONG_SEMITONE),
        .program = (uint8_t)state->program,
        .attenuation = ph_fm_attenuation((int32_t)lround(level * level * PH_FM_FULL_AMPLITUDE)),
        .pan = (uint8_t)state->pan,
        .vibrato = state->modulation >= 32,
    };
}

/** Sends the settings that have changed, or with `all` every one. */
static void send_settings(midi_state *midi, int channel, bool all) {
    channel_state *state = &midi->channels[channel];
    if (!state->used) return;
    ph_fm_channel now = settings_of(midi, state), was = state->sent;
    if (all || now.program != was.program) emit(midi, PH_SONG_PROGRAM, channel, now.program);
    if (all || now.attenuation != was.attenuation)
        emit(midi, PH_SONG_VOLUME, channel, now.attenuation);
    if (all || now.pan != was.pan) emit(midi, PH_SONG_PAN, channel, now.pan);
    if (all || now.bend != was.bend) emit(midi, PH_SONG_BEND, channel, (uint16_t)now.bend);
    if (all || now.vibrato != was.vibrato) emit(midi, PH_SONG_VIBRATO, channel, now.vibrato);
    state->sent = now;
}

static void send_all_settings(midi_state *midi, bool all) {
    for (int channel = 0; channel < PH_SONG_CHANNELS; channel++) send_settings(midi, channel, all);
}

/* Notes */

static void note_on(midi_state *midi, int channel, int key, int velocity) {
    channel_state *state = &midi->channels[channel];
    emit(midi, state->drums ? PH_SONG_DRUM : PH_SONG_NOTE_ON, channel, velocity << 8 | key);
    state->sounding[key] |= !state->drums;
    state->sustained[key] = false;
}

static void note_off(midi_state *midi, int channel, int key) {
    channel_state *state = &midi->channels[channel];
    if (!state->sounding[key]) return;
    bool held = state->pedal || state->latched[key];
    state->sounding[key] = state->sustained[key] = held;
    if (!held) emit(midi, PH_SONG_NOTE_OFF, channel, key);
}

static void all_notes_off(midi_state *midi, int channel) {
    for (int key = 0; key < PH_SONG_KEYS; key++) note_off(midi, channel, key);
}

static void set_pedal(midi_state *midi, int channel, bool down) {
    midi->channels[channel].pedal = down;
    for (int key = 0; key < PH_SONG_KEYS && !down; key++)
        if (midi->channels[channel].sustained[key]) note_off(midi, channel, key);
}

static void set_sostenuto(midi_state *midi, int channel, bool down) {
    channel_state *state = &midi->channels[channel];
    if (down == state->sostenuto) return;
    state->sostenuto = down;
    for (int key = 0; key < PH_SONG_KEYS; key++) {
        state->latched[key] = down && state->sounding[key];
        if (state->sustained[key]) note_off(midi, channel, key);
    }
}

/* Controllers */

static void reset_controllers(midi_state *midi, int channel) {
    channel_state *state = &midi->channels[channel];
    state->expression = 127;
    state->modulation = 0;
    state->bend = CENTER;
    state->parameter = NO_PARAMETER;
    set_pedal(midi, channel, false);
    set_sostenuto(midi, channel, false);
}

static void reset(midi_state *midi, bool yamaha) {
    midi->volume = MAX_14_BITS;
    midi->fine_tuning = midi->coarse_tuning = CENTER;
    midi->yamaha = yamaha;
    for (int channel = 0; channel < PH_SONG_CHANNELS; channel++) {
        channel_state *state = &midi->channels[channel];
        reset_controllers(midi, channel);
        state->program = state->bank = 0;
        state->volume = 100;
        state->pan = 64;
        state->drums = channel == DRUM_CHANNEL;
        state->has_kit = false;
        state->parameters[BEND_RANGE] = 2 << 7;
        state->parameters[FINE_TUNING] = state->parameters[COARSE_TUNING] = CENTER;
    }
}

static void control(midi_state *midi, int channel, int number, int value) {
    channel_state *state = &midi->channels[channel];
    int unsupported = 0;
    int *parameter =
        state->parameter < PARAMETERS ? &state->parameters[state->parameter] : &unsupported;
    switch (number) {
    case 0: state->bank = value; break;
    case 1: state->modulation = value; break;
    case 6: *parameter = value << 7; break;
    case 7: state->volume = value; break;
    case 10: state->pan = value; break;
    case 11: state->expression = value; break;
    case 38: *parameter = (*parameter & ~127) | value; break;
    case 64: set_pedal(midi, channel, value >= 64); break;
    case 66: set_sostenuto(midi, channel, value >= 64); break;
    case 98:
    case 99: state->parameter = NO_PARAMETER; break;
    case 100: state->parameter = (state->parameter & ~127) | value; break;
    case 101: state->parameter = value << 7 | (state->parameter & 127); break;
    case 120: emit(midi, PH_SONG_SILENCE, channel, 0); break;
    case 121: reset_controllers(midi, channel); break;
    default:
        if (number >= 123) all_notes_off(midi, channel);
    }
}

/** A bank takes effect with the next program. General MIDI 2 and XG each have banks of drums. */
static void change_program(midi_state *midi, int channel, int program) {
    enum { DRUM_BANK = 120, MELODIC_BANK = 121, YAMAHA_DRUM_BANKS = 126 };
    channel_state *state = &midi->channels[channel];
    bool kit = state->bank == DRUM_BANK || (midi->yamaha && state->bank >= YAMAHA_DRUM_BANKS);
    if (kit || state->bank == MELODIC_BANK)
        state->drums = kit;
    else if (state->has_kit)
        state->drums = channel == DRUM_CHANNEL;
    state->has_kit = kit;
    state->program = program;
}

static void play(midi_state *midi, const score_event *event) {
    channel_state *state = &midi->channels[event->channel];
    switch (event->kind) {
    case SCORE_NOTE_OFF: note_off(midi, event->channel, event->number); return;
    case SCORE_NOTE_ON: note_on(midi, event->channel, event->number, event->value); return;
    case SCORE_CONTROL: control(midi, event->channel, event->number, event->value); break;
    case SCORE_PROGRAM: change_program(midi, event->channel, event->value); break;
    case SCORE_BEND: state->bend = event->value; break;
    case SCORE_RESET: reset(midi, event->value); break;
    case SCORE_DRUM_CHANNEL: state->drums = event->value; break;
    case SCORE_MASTER_VOLUME: midi->volume = event->value; break;
    case SCORE_MASTER_FINE_TUNING: midi->fine_tuning = event->value; break;
    case SCORE_MASTER_COARSE_TUNING: midi->coarse_tuning = event->value; break;
    default: return;
    }
    if (event->kind <= SCORE_BEND)
        send_settings(midi, event->channel, false);
    else
        send_all_settings(midi, false);
}

/** Plays the events from `*next` that come before `time`, and waits until then. */
static void play_until(midi_state *midi, const GArray *events, guint *next, uint64_t time) {
    for (; *next < events->len; ++*next) {
        const score_event *event = &g_array_index(events, score_event, *next);
        if (event->time >= time) break;
        midi->now = event->time;
        play(midi, event);
    }
    midi->now = time;
    emit_waits(midi);
}

GBytes *score_perform(const GArray *events, score_loop loop) {
    g_autofree midi_state *midi = g_new0(midi_state, 1);
    uint64_t length = g_array_index(events, score_event, events->len - 1).time;
    ph_song_header header = {(uint32_t)length, (uint32_t)(loop.end - loop.start), 0};
    midi->out = g_byte_array_set_size(g_byte_array_new(), sizeof header);
    for (guint i = 0; i < events->len; i++) {
        const score_event *event = &g_array_index(events, score_event, i);
        if (event->kind == SCORE_NOTE_ON) midi->channels[event->channel].used = true;
    }
    reset(midi, false);
    if (loop.start > 0) send_all_settings(midi, true);
    guint next = 0;
    play_until(midi, events, &next, loop.start);
    /* Every pass of the loop starts with the settings that the first had. */
    header.loop_offset = midi->out->len;
    send_all_settings(midi, true);
    play_until(midi, events, &next, loop.end);
    if (loop.end > loop.start) emit(midi, PH_SONG_LOOP_END, 0, 0);
    play_until(midi, events, &next, length);
    for (; next < events->len; next++) play(midi, &g_array_index(events, score_event, next));
    emit(midi, PH_SONG_END, 0, 0);
    memcpy(midi->out->data, &header, sizeof header);
    return g_byte_array_free_to_bytes(midi->out);
}
