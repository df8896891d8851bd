#include "import/bank/patch.h"

#include "audio/registers.h"
#include "import/bank/bank.h"
#include "pack/song_format.h"

static ph_bank_operator operator_of(patch_operator source) {
    return (ph_bank_operator){
        .character = (uint8_t)((source.flags & 0xf0) | source.multiple),
        .level = (uint8_t)((source.flags >> 8 & 0xc0) | source.level),
        .attack_decay = (uint8_t)(source.envelope >> 8),
        .sustain_release = (uint8_t)source.envelope,
        .waveform = source.flags >> 8 & 7,
    };
}

static void add_row(ph_bank_instrument *instrument, const patch *row) {
    bool second = instrument->layout != PH_BANK_SILENT;
    instrument->layout = second ? PH_BANK_LAYERED : PH_BANK_SINGLE;
    instrument->pairs[second] = (ph_bank_pair){
        .operators = {operator_of(row->modulator), operator_of(row->carrier)},
        .connection = (uint8_t)(row->feedback % ADD << 1 | row->feedback / ADD),
        .transpose = (int8_t)(row->pitch - instrument->fixed_key),
        .detune = (int8_t)row->detune,
    };
}

GBytes *bank_default(void) {
    ph_bank bank = {.depths = PH_OPL_RHYTHM_DEEP_TREMOLO | PH_OPL_RHYTHM_DEEP_VIBRATO};
    for (const patch *row = melodic_patches; row->number; row++)
        add_row(&bank.melodic[row->number - 1], row);
    for (const patch *row = drum_patches; row->number; row++) {
        ph_bank_instrument *drum = &bank.drums[row->number];
        if (!drum->fixed_key) drum->fixed_key = (uint8_t)row->pitch;
        add_row(drum, row);
    }
    return g_bytes_new(&bank, sizeof bank);
}
