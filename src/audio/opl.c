/* Turns registers into the rows that the kernels read, and runs the clocks between blocks. */
#include "audio/opl_parts.h"
#include "base/bytes.h"
#include "base/kernels.h"

enum {
    ALL_CHANNELS = (1 << PH_OPL_CHANNELS) - 1,
    BASS_DRUM_CHANNEL = 6,
    TREMOLO_BLOCKS = 210,
    VIBRATO_FRAMES = 1024,
    INAUDIBLE = 384, /* an attenuation that leaves less than the output's last bit */
};

static int row_of(int channel, int carrier) {
    return channel % 9 / 3 * 2 + carrier;
}

static int lane_of(int channel) {
    return channel / 9 * 3 + channel % 3;
}

static int channel_register(const ph_opl *chip, int base, int channel) {
    return chip->registers[base + ph_opl_channel_offset(channel)];
}

static bool is_opl3(const ph_opl *chip) {
    return chip->registers[PH_OPL_MODE] & 1;
}

static bool in_rhythm_mode(const ph_opl *chip) {
    return chip->registers[PH_OPL_RHYTHM] & PH_OPL_RHYTHM_ON;
}

static bool leads_a_join(const ph_opl *chip, int channel) {
    return is_opl3(chip) && (chip->registers[PH_OPL_JOINS] & ph_opl_join_bit(channel));
}

/** The channel whose frequency and key `channel` follows. */
static int leader_of(const ph_opl *chip, int channel) {
    return leads_a_join(chip, channel - 3) ? channel - 3 : channel;
}

static bool plays_rhythm(const ph_opl *chip, int channel) {
    return in_rhythm_mode(chip) && channel >= BASS_DRUM_CHANNEL && channel < 9;
}

static void update_keys(ph_opl *chip, int channel) {
    static const uint8_t drum_keys[3][2] = {{0x10, 0x10}, {0x01, 0x08}, {0x04, 0x02}};
    bool key = channel_register(chip, PH_OPL_KEY_OCTAVE, leader_of(chip, channel)) & PH_OPL_KEY_ON;
    int drums = plays_rhythm(chip, channel) ? chip->registers[PH_OPL_RHYTHM] : 0;
    for (int carrier = 0; carrier < 2; carrier++) {
        int row = row_of(channel, carrier), lane = lane_of(channel);
        ph_opl_envelope *envelope = &chip->envelopes[row][lane];
        bool keyed = key || (drums & drum_keys[channel % 3][carrier]);
        if (keyed == envelope->keyed) continue;
        envelope->keyed = keyed;
        envelope->stage = keyed ? PH_OPL_ATTACK : PH_OPL_RELEASE;
        if (!keyed) continue;
        chip->rows[row].phase[lane] = chip->rows[row].fine_phase[lane] = 0;
        chip->awake = true;
    }
}

/** Marks a channel as changed, with the other half of any voice that it may be part of. */
static void touch(ph_opl *chip, int channel) {
    chip->stale |= 1U << channel;
    if (ph_opl_join_bit(channel)) chip->stale |= 1U << (channel + 3);
    if (ph_opl_join_bit(channel - 3)) chip->stale |= 1U << (channel - 3);
}

void ph_opl_write(ph_opl *chip, int address, uint8_t value) {
    address &= 0x1ff;
    chip->registers[address] = value;
    int first = address < 0x100 ? 0 : 9, low = address & 0xff;
    if (low < PH_OPL_CHARACTER || address == PH_OPL_RHYTHM) {
        chip->stale = ALL_CHANNELS;
        for (int channel = 0; channel < PH_OPL_CHANNELS; channel++) update_keys(chip, channel);
    } else if (low >= PH_OPL_FREQUENCY && low < PH_OPL_WAVEFORM) {
        if (low % 16 >= 9) return;
        int channel = first + low % 16;
        touch(chip, channel);
        update_keys(chip, channel);
        if (leads_a_join(chip, channel)) update_keys(chip, channel + 3);
    } else if (low % 32 < 24 && low % 8 < 6) {
        chip->stale |= 1U << (first + low % 32 / 8 * 3 + low % 8 % 3);
    }
}

/* From registers to rows */

typedef struct pitch {
    int number, octave;
} pitch;

static int vibrato_offset(const ph_opl *chip, int number) {
    int depth = number >> (chip->registers[PH_OPL_RHYTHM] & PH_OPL_RHYTHM_DEEP_VIBRATO ? 7 : 8);
    uint32_t eighth = chip->clock / VIBRATO_FRAMES % 8;
    int offset = eighth % 4 == 0 ? 0 : eighth % 2 ? depth / 2 : depth;
    return eighth < 4 ? offset : -offset;
}

static void set_step(const ph_opl *chip, ph_opl_row *row, int lane, int character, pitch note) {
    static const uint8_t halves[16] = {1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 24, 24, 30, 30};
    if (character & PH_OPL_CHARACTER_VIBRATO) note.number += vibrato_offset(chip, note.number);
    int step = (note.number << note.octave) / 2 * halves[character & 15] / 2;
    row->step[lane] = (uint16_t)(step / 8);
    row->fine_step[lane] = (uint16_t)(step % 8);
}

static void set_waveform(ph_opl_row *row, int lane, int waveform) {
    enum { HALF = PH_OPL_HALF_TURN, QUARTER = PH_OPL_QUARTER_TURN };
    static const uint16_t rest_bits[8] = {0, HALF, 0, QUARTER, HALF, HALF, 0, 0};
    static const uint16_t sign_bits[8] = {HALF, 0, 0, 0, HALF, 0, HALF, HALF};
    row->waveform[lane] = (uint16_t)waveform;
    row->doubled[lane] = waveform == 4 || waveform == 5 ? 0xffff : 0;
    row->rest_bit[lane] = rest_bits[waveform];
    row->sign_bit[lane] = sign_bits[waveform];
    row->flat[lane] = waveform == PH_OPL_SQUARE ? PH_OPL_PEAK : 0;
}

/** The attenuation that makes high notes quieter, by 0, 3, 1.5 or 6 dB an octave. */
static int level_scaling(int setting, pitch note) {
    static const uint8_t top_octave[16] = {0,  48,  64,  74,  80,  86,  90,  94,
                                           96, 100, 102, 104, 106, 108, 110, 112};
    static const uint8_t halves[4] = {0, 2, 1, 4};
    int attenuation = top_octave[note.number >> 6] - 16 * (7 - note.octave);
    return attenuation > 0 ? attenuation * halves[setting] / 2 : 0;
}

static uint8_t scaled_rate(int setting, int offset) {
    int rate = 4 * setting + offset;
    return (uint8_t)(setting == 0 ? 0 : rate < 63 ? rate : 63);
}

/** `own` points to where the operator's registers would be if the first were at address 0. */
static void set_envelope(const ph_opl *chip, ph_opl_envelope *envelope, const uint8_t *own,
                         pitch note) {
    int character = own[PH_OPL_CHARACTER], level = own[PH_OPL_LEVEL];
    int split = note.number >> (chip->registers[PH_OPL_SPLIT] & PH_OPL_SPLIT_LOW ? 8 : 9) & 1;
    int offset = (2 * note.octave + split) / (character & PH_OPL_CHARACTER_SCALED ? 1 : 4);
    uint8_t release = scaled_rate(own[PH_OPL_SUSTAIN_RELEASE] & 15, offset);
    envelope->rates[PH_OPL_ATTACK] = scaled_rate(own[PH_OPL_ATTACK_DECAY] >> 4, offset);
    envelope->rates[PH_OPL_DECAY] = scaled_rate(own[PH_OPL_ATTACK_DECAY] & 15, offset);
    envelope->rates[PH_OPL_SUSTAIN] = character & PH_OPL_CHARACTER_HOLD ? 0 : release;
    envelope->rates[PH_OPL_RELEASE] = release;
    int sustain = own[PH_OPL_SUSTAIN_RELEASE] >> 4;
    envelope->sustain = (uint16_t)(16 * (sustain == 15 ? 31 : sustain));
    envelope->attenuation =
        (uint16_t)(4 * (level & PH_OPL_LEVEL_QUIETEST) + level_scaling(level >> 6, note));
    envelope->tremolo = character & PH_OPL_CHARACTER_TREMOLO;
}

/** How a channel's two operators are wired. Masks have the modulator in bit 0. */
typedef struct wiring {
    int heard, driven;
    int feedback;
    int sides; /**< the connection register that chooses them */
    int weight;
} wiring;

static wiring wiring_of(const ph_opl *chip, int channel) {
    int own = channel_register(chip, PH_OPL_CONNECTION, channel), feedback = own >> 1 & 7;
    bool added = own & PH_OPL_CONNECTION_ADDED;
    if (leads_a_join(chip, channel)) {
        int second = channel_register(chip, PH_OPL_CONNECTION, channel + 3);
        int heard = ph_opl_joined_outputs(own, second);
        return (wiring){heard, ~heard * 2, feedback, second, 1};
    }
    if (leads_a_join(chip, channel - 3)) {
        int first = channel_register(chip, PH_OPL_CONNECTION, channel - 3);
        int heard = ph_opl_joined_outputs(first, own);
        return (wiring){heard >> 2, ~(heard >> 1), 0, own, 1};
    }
    if (!plays_rhythm(chip, channel))
        return (wiring){added ? 3 : 2, added ? 0 : 2, feedback, own, 1};
    if (channel == BASS_DRUM_CHANNEL) return (wiring){2, added ? 0 : 2, feedback, own, 2};
    return (wiring){3, 0, 0, own, 2};
}

static void refresh_channel(ph_opl *chip, int channel) {
    int leader = leader_of(chip, channel), lane = lane_of(channel);
    int high = channel_register(chip, PH_OPL_KEY_OCTAVE, leader);
    pitch note = {(high & 3) << 8 | channel_register(chip, PH_OPL_FREQUENCY, leader),
                  high >> 2 & 7};
    wiring wires = wiring_of(chip, channel);
    if (!is_opl3(chip)) wires.sides = PH_OPL_CONNECTION_LEFT | PH_OPL_CONNECTION_RIGHT;
    for (int carrier = 0; carrier < 2; carrier++) {
        int index = row_of(channel, carrier);
        ph_opl_row *row = &chip->rows[index];
        const uint8_t *own = chip->registers + ph_opl_operator_offset(channel, carrier);
        set_step(chip, row, lane, own[PH_OPL_CHARACTER], note);
        set_waveform(row, lane, own[PH_OPL_WAVEFORM] & (is_opl3(chip) ? 7 : 3));
        set_envelope(chip, &chip->envelopes[index][lane], own, note);
        ph_opl_envelope_update(chip, index, lane);
        int weight = wires.heard & (1 << carrier) ? wires.weight : 0;
        row->left[lane] = (uint16_t)(wires.sides & PH_OPL_CONNECTION_LEFT ? weight : 0);
        row->right[lane] = (uint16_t)(wires.sides & PH_OPL_CONNECTION_RIGHT ? weight : 0);
        row->driven[lane] = wires.driven & (1 << carrier) ? 0xffff : 0;
        row->feedback[lane] = (uint16_t)(wires.feedback && !carrier ? 128 << wires.feedback : 0);
    }
}

static void refresh(ph_opl *chip) {
    for (int channel = 0; channel < PH_OPL_CHANNELS; channel++)
        if (chip->stale >> channel & 1) refresh_channel(chip, channel);
    chip->stale = 0;
    chip->saw_rows = 0;
    for (int row = 0; row < PH_OPL_ROWS; row++)
        for (int lane = 0; lane < PH_OPL_USED_LANES; lane++)
            if (chip->rows[row].waveform[lane] == PH_OPL_SAW) chip->saw_rows |= (uint8_t)(1 << row);
}

/* Between blocks */

static void update_tremolo(ph_opl *chip) {
    int phase = chip->tremolo_phase;
    int height = phase < TREMOLO_BLOCKS / 2 ? phase : TREMOLO_BLOCKS - phase;
    bool deep = chip->registers[PH_OPL_RHYTHM] & PH_OPL_RHYTHM_DEEP_TREMOLO;
    uint8_t tremolo = (uint8_t)(height / (deep ? 4 : 16));
    if (tremolo == chip->tremolo) return;
    chip->tremolo = tremolo;
    for (int row = 0; row < PH_OPL_ROWS; row++)
        for (int lane = 0; lane < PH_OPL_USED_LANES; lane++)
            if (chip->envelopes[row][lane].tremolo) ph_opl_envelope_update(chip, row, lane);
}

static bool envelopes_have_ended(const ph_opl *chip) {
    for (int row = 0; row < PH_OPL_ROWS; row++)
        for (int lane = 0; lane < PH_OPL_USED_LANES; lane++) {
            const ph_opl_envelope *envelope = &chip->envelopes[row][lane];
            if (envelope->level < PH_OPL_OFF || envelope->stage == PH_OPL_ATTACK) return false;
        }
    return true;
}

static void finish_block(ph_opl *chip) {
    chip->tremolo_phase = (uint8_t)((chip->tremolo_phase + 1) % TREMOLO_BLOCKS);
    if (chip->clock % VIBRATO_FRAMES == 0 && chip->awake) chip->stale = ALL_CHANNELS;
    if (chip->awake && envelopes_have_ended(chip)) chip->awake = false;
}

static void make_frames(ph_opl *chip, int16_t *stereo, int frames) {
    ph_opl_envelopes_advance(chip, frames);
    ph_opl_rhythm phases[PH_OPL_BLOCK], *rhythm = in_rhythm_mode(chip) ? phases : NULL;
    if (rhythm) ph_opl_rhythm_make(chip, rhythm, frames);
#if PH_HAS_VECTORS
    if (ph_kernels_current() != PH_KERNELS_PLAIN) {
        ph_opl_kernel_vector(chip, rhythm, stereo, frames);
        return;
    }
#endif
    ph_opl_kernel_plain(chip, rhythm, stereo, frames);
}

void ph_opl_render(ph_opl *chip, int16_t *stereo, int frames) {
    while (frames > 0) {
        int count = PH_OPL_BLOCK - (int)(chip->clock % PH_OPL_BLOCK);
        if (count > frames) count = frames;
        /* The hi-hat and the cymbal take their timbre from each other's phase, keyed or not. */
        if (in_rhythm_mode(chip)) chip->awake = true;
        update_tremolo(chip);
        if (chip->stale) refresh(chip);
        if (chip->awake)
            make_frames(chip, stereo, count);
        else
            ph_fill(stereo, 0, (size_t)count * 2 * sizeof *stereo);
        chip->clock += (uint32_t)count;
        if (chip->clock % PH_OPL_BLOCK == 0) finish_block(chip);
        stereo += 2 * count;
        frames -= count;
    }
}

void ph_opl_reset(ph_opl *chip) {
    ph_fill(chip, 0, sizeof *chip);
    for (int row = 0; row < PH_OPL_ROWS; row++)
        for (int lane = 0; lane < PH_OPL_USED_LANES; lane++)
            chip->envelopes[row][lane].level = PH_OPL_OFF;
    chip->stale = ALL_CHANNELS;
    chip->noise = 1;
}

bool ph_opl_silent(const ph_opl *chip) {
    for (int row = 0; row < PH_OPL_ROWS; row++)
        for (int lane = 0; lane < PH_OPL_USED_LANES; lane++) {
            const ph_opl_envelope *envelope = &chip->envelopes[row][lane];
            if (envelope->stage == PH_OPL_ATTACK) return false;
            bool heard = chip->rows[row].left[lane] || chip->rows[row].right[lane];
            if (heard && envelope->level + envelope->attenuation < INAUDIBLE) return false;
        }
    return true;
}
