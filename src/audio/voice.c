#include "audio/voice.h"

#include "audio/registers.h"

#include <stddef.h>

enum {
    OCTAVE = 12 * PH_SONG_SEMITONE,
    DRUM_MILLISECONDS = 120, /* how long a drum's key stays down */
    CUT_RATE = 12,           /* a release of 20 ms */
    MUTED = 64,              /* an attenuation that the level registers cannot reach */
    LEFT_BELOW = 32,
    RIGHT_ABOVE = 95,
};

uint8_t ph_fm_attenuation(int32_t amplitude) {
    /* The amplitudes half way between the eight steps of the top octave */
    static const int32_t edges[8] = {62757, 57549, 52773, 48393, 44376, 40693, 37316, 34219};
    if (amplitude <= 1) return 127;
    int steps = 0;
    for (; amplitude <= PH_FM_FULL_AMPLITUDE / 2; amplitude *= 2) steps += 8;
    for (int i = 0; i < 8; i++) steps += amplitude < edges[i];
    return (uint8_t)steps;
}

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* Registers */

static void put_always(ph_voices *all, int address, int value) {
    all->written[address] = (uint8_t)value;
    all->port.write(all->port.context, address, (uint8_t)value);
}

static void put(ph_voices *all, int address, int value) {
    if (all->written[address] != value) put_always(all, address, value);
}

static bool leads_a_join(const ph_voices *all, int index) {
    return all->written[PH_OPL_JOINS] & ph_opl_join_bit(index);
}

/** The key, octave and frequency registers as one number, for a pitch in 64ths of a semitone. */
static int frequency_bits(int pitch) {
    /* Eight times the frequency numbers from G to G, which are key 19 and 31 in octave 0. */
    static const uint16_t scale[13] = {4134, 4380, 4640, 4916, 5208, 5518, 5846,
                                       6194, 6562, 6952, 7366, 7804, 8268};
    enum { LOWEST_G = 19 * PH_SONG_SEMITONE, SPARE_OCTAVES = 2 };
    int above = clamp(pitch, 0, 127 * PH_SONG_SEMITONE) - LOWEST_G + SPARE_OCTAVES * OCTAVE;
    int octave = above / OCTAVE - SPARE_OCTAVES, semitone = above % OCTAVE / PH_SONG_SEMITONE;
    int rise = scale[semitone + 1] - scale[semitone];
    int eighths = scale[semitone] + rise * (above % PH_SONG_SEMITONE) / PH_SONG_SEMITONE;
    if (eighths >= 8 * 1024 - 4) eighths /= 2, octave++;
    if (octave < 0) eighths >>= -octave;
    /* Notes above the chip's range sound in its top octave. */
    return clamp(octave, 0, 7) << 10 | (eighths + 4) / 8;
}

/** Writes all that can change while a note sounds, with the key last. */
static void write_voice(ph_voices *all, int index) {
    const ph_fm_voice *voice = &all->voices[index];
    const ph_fm_channel *channel = &all->channels[voice->channel];
    int quieter = voice->attenuation + channel->attenuation + all->attenuation;
    for (int i = 0; i < 2; i++) {
        const ph_bank_operator *source = &voice->pair->operators[i];
        int offset = ph_opl_operator_offset(index, i);
        int level = (source->level & PH_OPL_LEVEL_QUIETEST) + (voice->heard >> i & 1 ? quieter : 0);
        put(all, PH_OPL_LEVEL + offset,
            (source->level & 0xc0) | clamp(level, 0, PH_OPL_LEVEL_QUIETEST));
        put(all, PH_OPL_CHARACTER + offset,
            source->character | (channel->vibrato ? PH_OPL_CHARACTER_VIBRATO : 0));
    }
    int sides = (channel->pan <= RIGHT_ABOVE ? PH_OPL_CONNECTION_LEFT : 0) |
                (channel->pan >= LEFT_BELOW ? PH_OPL_CONNECTION_RIGHT : 0);
    /* An OPL3 mutes a voice by sending it to neither side. An OPL2 can only let go of the key. */
    bool muted = quieter >= MUTED, keyed = voice->held && !(muted && all->port.opl2);
    int offset = ph_opl_channel_offset(index), bits = frequency_bits(voice->pitch + channel->bend);
    put(all, PH_OPL_CONNECTION + offset,
        (voice->pair->connection & 15) | (muted || all->port.opl2 ? 0 : sides));
    if (leads_a_join(all, index - 3)) return;
    put(all, PH_OPL_FREQUENCY + offset, bits & 0xff);
    put(all, PH_OPL_KEY_OCTAVE + offset, bits >> 8 | (keyed ? PH_OPL_KEY_ON : 0));
}

static void load_voice(ph_voices *all, int index, ph_fm_voice voice) {
    all->voices[index] = voice;
    for (int i = 0; i < 2; i++) {
        const ph_bank_operator *source = &voice.pair->operators[i];
        int offset = ph_opl_operator_offset(index, i);
        put(all, PH_OPL_ATTACK_DECAY + offset, source->attack_decay);
        put(all, PH_OPL_SUSTAIN_RELEASE + offset, source->sustain_release);
        put(all, PH_OPL_WAVEFORM + offset, source->waveform & (all->port.opl2 ? 3 : 7));
    }
    write_voice(all, index);
}

/** Lets go of a voice's key, and makes sure that it dies away at `slowest` or faster. */
static void release(ph_voices *all, int index, int slowest) {
    ph_fm_voice *voice = &all->voices[index];
    for (int i = 0; i < 2; i++) {
        int address = PH_OPL_SUSTAIN_RELEASE + ph_opl_operator_offset(index, i);
        if ((voice->heard >> i & 1) && (all->written[address] & 15) < slowest)
            put(all, address, (all->written[address] & 0xf0) | slowest);
    }
    int address = PH_OPL_KEY_OCTAVE + ph_opl_channel_offset(index);
    put(all, address, all->written[address] & ~PH_OPL_KEY_ON);
    if (voice->held) voice->since = all->now;
    voice->held = false;
}

static void key_off(ph_voices *all, int index) {
    release(all, index, 1);
}

static void cut(ph_voices *all, int index) {
    release(all, index, CUT_RATE);
    all->voices[index].pair = NULL;
}

/* Choosing voices */

enum { COST_RINGING = 2, COST_EXTRA = 1 << 20, COST_HELD = 2 << 20, LONG_AGO = 1 << 16 };

/** How much the music would lose if this voice were taken to play `pair`. */
static int32_t cost_of(const ph_voices *all, int index, const ph_bank_pair *pair) {
    const ph_fm_voice *voice = &all->voices[index];
    /* One that has just been cut is left to fade, if there is another. */
    if (!voice->pair) return voice->since == all->now ? COST_RINGING : 1;
    const ph_bank_operator *carrier = &voice->pair->operators[1];
    int32_t age =
        all->now - voice->since < LONG_AGO ? (int32_t)(all->now - voice->since) : LONG_AGO;
    if (voice->held) {
        bool fading =
            !(carrier->character & PH_OPL_CHARACTER_HOLD) || carrier->sustain_release >= 0xf0;
        return (voice->extra ? COST_EXTRA : COST_HELD) + 4 * LONG_AGO - (fading ? 4 * age : age);
    }
    /* A release at rate 1 takes about 16 seconds to fall by 48 dB, and each rate halves that. */
    int32_t ringing = 32768 >> (carrier->sustain_release & 15);
    if (age < ringing) return COST_RINGING + 256 * (ringing - age) / ringing;
    return voice->pair == pair ? 0 : 1;
}

/** The cheapest voice, or first of two that can be joined. -1 if all cost `limit` or more. */
static int choose(const ph_voices *all, const ph_bank_pair *pair, bool joined, int32_t limit) {
    int best = -1;
    for (int index = 0; index < all->count && limit > 0; index++) {
        if (joined && !ph_opl_join_bit(index)) continue;
        int32_t cost = cost_of(all, index, pair);
        if (joined) cost += cost_of(all, index + 3, pair + 1);
        if (cost < limit) best = index, limit = cost;
    }
    return best;
}

/** Readies a voice for a new note, parting it from any other that it is joined to. */
static void take(ph_voices *all, int index) {
    int first = leads_a_join(all, index - 3) ? index - 3 : index;
    if (leads_a_join(all, first)) {
        /* Apart, a modulator would be heard. */
        for (int half = first; half <= first + 3; half += 3) {
            all->voices[half].heard = 3;
            cut(all, half);
            put(all, PH_OPL_CONNECTION + ph_opl_channel_offset(half), 0);
        }
        put(all, PH_OPL_JOINS, all->written[PH_OPL_JOINS] & ~ph_opl_join_bit(first));
    }
    key_off(all, index);
}

static void start_pair(ph_voices *all, ph_fm_voice note, const ph_bank_pair *pair) {
    int index = choose(all, pair, false, note.extra ? COST_RINGING + 128 : INT32_MAX);
    if (index < 0) return;
    take(all, index);
    note.pair = pair;
    note.pitch = (int16_t)(note.pitch + pair->transpose * PH_SONG_SEMITONE + pair->detune);
    note.heard = pair->connection & PH_OPL_CONNECTION_ADDED ? 3 : 2;
    load_voice(all, index, note);
}

static void start_joined(ph_voices *all, ph_fm_voice note, const ph_bank_pair pairs[2]) {
    int index = choose(all, pairs, true, INT32_MAX);
    take(all, index);
    take(all, index + 3);
    put(all, PH_OPL_JOINS, all->written[PH_OPL_JOINS] | ph_opl_join_bit(index));
    int heard = ph_opl_joined_outputs(pairs[0].connection, pairs[1].connection);
    note.pitch = (int16_t)(note.pitch + pairs[0].transpose * PH_SONG_SEMITONE);
    for (int half = 1; half >= 0; half--) {
        note.pair = &pairs[half];
        note.heard = (uint8_t)(heard >> 2 * half & 3);
        load_voice(all, index + 3 * half, note);
    }
}

/* Notes */

static bool is_hi_hat(int key) {
    return key == 42 || key == 44 || key == 46;
}

/** A drum that is struck again stops ringing, and so does a hi-hat that closes. */
static void damp_drum(ph_voices *all, int channel, int key) {
    for (int index = 0; index < all->count; index++) {
        const ph_fm_voice *voice = &all->voices[index];
        if (voice->pair && voice->drum && voice->channel == channel &&
            (voice->key == key || (is_hi_hat(key) && is_hi_hat(voice->key))))
            cut(all, index);
    }
}

void ph_voices_note_on(ph_voices *all, int channel, int key, int velocity, bool drum) {
    const ph_bank_instrument *instrument =
        drum ? &all->bank->drums[key] : &all->bank->melodic[all->channels[channel].program];
    if (instrument->layout == PH_BANK_SILENT) return;
    if (drum)
        damp_drum(all, channel, key);
    else
        ph_voices_note_off(all, channel, key);
    velocity = clamp(velocity + instrument->velocity_offset, 1, 127);
    ph_fm_voice note = {
        .since = all->now,
        .pitch =
            (int16_t)((instrument->fixed_key ? instrument->fixed_key : key) * PH_SONG_SEMITONE),
        .channel = (uint8_t)channel,
        .key = (uint8_t)key,
        .attenuation = ph_fm_attenuation(velocity * velocity * PH_FM_FULL_AMPLITUDE / (127 * 127)),
        .held = true,
        .drum = drum,
    };
    bool joined = instrument->layout == PH_BANK_JOINED;
    if (joined && !all->port.opl2) {
        start_joined(all, note, instrument->pairs);
        return;
    }
    /* An OPL2 cannot join voices, and plays the half that is always heard. */
    start_pair(all, note, &instrument->pairs[joined]);
    if (instrument->layout != PH_BANK_LAYERED) return;
    note.extra = true;
    start_pair(all, note, &instrument->pairs[1]);
}

void ph_voices_note_off(ph_voices *all, int channel, int key) {
    for (int index = 0; index < all->count; index++) {
        const ph_fm_voice *voice = &all->voices[index];
        if (voice->held && !voice->drum && voice->channel == channel && voice->key == key)
            key_off(all, index);
    }
}

void ph_voices_release_all(ph_voices *all) {
    for (int index = 0; index < all->count; index++)
        if (all->voices[index].held && !all->voices[index].drum) key_off(all, index);
}

void ph_voices_silence(ph_voices *all, int channel) {
    for (int index = 0; index < all->count; index++)
        if (all->voices[index].pair && all->voices[index].channel == channel) cut(all, index);
}

void ph_voices_advance(ph_voices *all, uint32_t milliseconds) {
    for (int index = 0; index < all->count; index++) {
        const ph_fm_voice *voice = &all->voices[index];
        if (voice->held && voice->drum && all->now - voice->since >= DRUM_MILLISECONDS)
            key_off(all, index);
    }
    all->now += milliseconds;
}

void ph_voices_update(ph_voices *all, int channel) {
    for (int index = 0; index < all->count; index++)
        if (all->voices[index].pair && all->voices[index].channel == channel)
            write_voice(all, index);
}

void ph_voices_attenuate(ph_voices *all, uint8_t attenuation) {
    if (attenuation == all->attenuation) return;
    all->attenuation = attenuation;
    for (int index = 0; index < all->count; index++)
        if (all->voices[index].pair) write_voice(all, index);
}

void ph_voices_reset(ph_voices *all) {
    for (int channel = 0; channel < PH_SONG_CHANNELS; channel++) {
        ph_voices_silence(all, channel);
        all->channels[channel] = (ph_fm_channel){.pan = 64};
    }
}

void ph_voices_open(ph_voices *all, const ph_bank *bank, ph_opl_port port) {
    *all = (ph_voices){.port = port, .bank = bank, .count = PH_FM_VOICES / (port.opl2 ? 2 : 1)};
    if (!port.opl2) {
        put_always(all, PH_OPL_MODE, 1);
        put_always(all, PH_OPL_JOINS, 0);
    }
    put_always(all, PH_OPL_TEST, port.opl2 ? PH_OPL_TEST_WAVEFORMS : 0);
    put_always(all, PH_OPL_SPLIT, 0);
    put_always(all, PH_OPL_RHYTHM,
               (int)(bank->depths & (PH_OPL_RHYTHM_DEEP_TREMOLO | PH_OPL_RHYTHM_DEEP_VIBRATO)));
    for (int index = 0; index < all->count; index++) {
        for (int i = 0; i < 2; i++) {
            int offset = ph_opl_operator_offset(index, i);
            put_always(all, PH_OPL_LEVEL + offset, PH_OPL_LEVEL_QUIETEST);
            put_always(all, PH_OPL_SUSTAIN_RELEASE + offset, 0xff);
            put_always(all, PH_OPL_ATTACK_DECAY + offset, 0);
            put_always(all, PH_OPL_CHARACTER + offset, 0);
            put_always(all, PH_OPL_WAVEFORM + offset, 0);
        }
        for (int base = PH_OPL_FREQUENCY; base <= PH_OPL_CONNECTION; base += 16)
            put_always(all, base + ph_opl_channel_offset(index), 0);
    }
    ph_voices_reset(all);
}
