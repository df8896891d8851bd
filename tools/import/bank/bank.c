/* Reads banks in the OP2 format of Doom's sound library, and the WOPL format of OPL3 Bank Editor.
 */
#include "import/bank/bank.h"

#include "audio/registers.h"
#include "common/source.h"
#include "pack/song_format.h"

#include <phosphor/log.h>
#include <string.h>

typedef struct bank_file {
    const char *path;
    const uint8_t *bytes;
    size_t size;
    GError **error;
} bank_file;

static bool has_bytes(const bank_file *file, size_t needed) {
    return file->size >= needed ||
           mistake(file->error, file->path, 0,
                   "at byte %zu, the bank ends, but it needs %zu bytes; save it again", file->size,
                   needed);
}

static int8_t transposition(uint8_t high, uint8_t low, int more) {
    int semitones = (int16_t)(high << 8 | low) + more;
    return (int8_t)CLAMP(semitones, INT8_MIN, INT8_MAX);
}

/* OP2: 128 melodic instruments and then the drums from key 35 to 81. */

#define OP2_MAGIC "#OPL_II#"

enum { OP2_HEADER = 8, OP2_INSTRUMENT = 36, OP2_FIRST_DRUM = 35, OP2_DRUMS = 47 };

static ph_bank_operator op2_operator(const uint8_t *bytes) {
    return (ph_bank_operator){
        .character = bytes[0],
        .attack_decay = bytes[1],
        .sustain_release = bytes[2],
        .waveform = bytes[3],
        .level = (bytes[4] & 0xc0) | (bytes[5] & PH_OPL_LEVEL_QUIETEST),
    };
}

static ph_bank_instrument op2_instrument(const uint8_t *bytes, bool drum) {
    /* These banks are written for a player that sounds each key an octave up, and that plays a drum
     * with no key of its own at middle C. */
    enum { FIXED = 1, LAYERED = 4, OCTAVE_UP = 12, MIDDLE_C = 60 };
    bool fixed = bytes[0] & FIXED;
    ph_bank_instrument instrument = {
        .layout = bytes[0] & LAYERED ? PH_BANK_LAYERED : PH_BANK_SINGLE,
        .fixed_key = (uint8_t)(fixed  ? MAX(bytes[3], 1)
                               : drum ? MIDDLE_C
                                      : 0),
    };
    for (int i = 0; i < 2; i++) {
        const uint8_t *pair = bytes + 4 + 16 * i;
        instrument.pairs[i] = (ph_bank_pair){
            .operators = {op2_operator(pair), op2_operator(pair + 7)},
            .connection = pair[6],
            .detune = (int8_t)(i == 1 ? bytes[2] - 128 : 0),
            .transpose = (int8_t)(fixed ? OCTAVE_UP : transposition(pair[15], pair[14], OCTAVE_UP)),
        };
    }
    return instrument;
}

static bool read_op2(const bank_file *file, ph_bank *bank) {
    if (!has_bytes(file, OP2_HEADER + (PH_SONG_KEYS + OP2_DRUMS) * OP2_INSTRUMENT)) return false;
    const uint8_t *next = file->bytes + OP2_HEADER;
    for (int i = 0; i < PH_SONG_KEYS; i++, next += OP2_INSTRUMENT)
        bank->melodic[i] = op2_instrument(next, false);
    for (int i = 0; i < OP2_DRUMS; i++, next += OP2_INSTRUMENT)
        bank->drums[OP2_FIRST_DRUM + i] = op2_instrument(next, true);
    return true;
}

/* WOPL: any number of melodic sets and then of drum sets, with 128 instruments in each. */

#define WOPL_MAGIC "WOPL3-BANK"

enum { WOPL_VERSION_AT = 11, WOPL_HEADER = 19, WOPL_SET_LABEL = 34, WOPL_NAME = 32 };

static ph_bank_operator wopl_operator(const uint8_t *bytes) {
    return (ph_bank_operator){bytes[0], bytes[1], bytes[2], bytes[3], bytes[4]};
}

/** `bytes` follow the name. */
static ph_bank_instrument wopl_instrument(const uint8_t *bytes) {
    enum { JOINED = 1, LAYERED = 2, BLANK = 4 };
    uint8_t flags = bytes[7];
    ph_bank_instrument instrument = {
        .layout = flags & BLANK     ? PH_BANK_SILENT
                  : flags & LAYERED ? PH_BANK_LAYERED
                  : flags & JOINED  ? PH_BANK_JOINED
                                    : PH_BANK_SINGLE,
        .velocity_offset = (int8_t)bytes[4],
        .fixed_key = bytes[6] & 0x7f,
    };
    for (int i = 0; i < 2; i++) {
        const uint8_t *carrier = bytes + 10 + 10 * i;
        instrument.pairs[i] = (ph_bank_pair){
            .operators = {wopl_operator(carrier + 5), wopl_operator(carrier)},
            .connection = bytes[8 + i],
            .detune = (int8_t)(i == 1 ? bytes[5] : 0),
            .transpose = transposition(bytes[2 * i], bytes[2 * i + 1], 0),
        };
    }
    return instrument;
}

/** Among `count` sets from `first`, the one that is labelled as bank 0, or else the first. */
static size_t wopl_main_set(const bank_file *file, int version, size_t first, size_t count) {
    for (size_t set = first; set < first + count && version >= 2; set++) {
        const uint8_t *number = file->bytes + WOPL_HEADER + set * WOPL_SET_LABEL + WOPL_NAME;
        if (number[0] == 0 && number[1] == 0) return set;
    }
    return first;
}

static bool read_wopl(const bank_file *file, ph_bank *bank) {
    if (!has_bytes(file, WOPL_HEADER)) return false;
    const uint8_t *header = file->bytes + WOPL_VERSION_AT;
    int version = header[1] << 8 | header[0];
    if (version < 1 || version > 3)
        return mistake(file->error, file->path, 0,
                       "at byte %d, the WOPL version is %d; save the bank as version 1, 2 or 3",
                       WOPL_VERSION_AT, version);
    size_t counts[2] = {header[2] * 256U + header[3], header[4] * 256U + header[5]};
    size_t sets = counts[0] + counts[1], stride = version == 3 ? 66 : 62;
    if (sets == 0)
        return mistake(file->error, file->path, 0, "at byte %d, the bank is empty; add instruments",
                       WOPL_VERSION_AT + 2);
    size_t start = WOPL_HEADER + (version >= 2 ? sets * WOPL_SET_LABEL : 0);
    if (!has_bytes(file, start + sets * PH_SONG_KEYS * stride)) return false;
    bank->depths = (header[6] & 1 ? PH_OPL_RHYTHM_DEEP_TREMOLO : 0U) |
                   (header[6] & 2 ? PH_OPL_RHYTHM_DEEP_VIBRATO : 0U);
    if (header[7] != 0)
        ph_log(PH_LOG_WARNING,
               "%s: the bank asks for another player's volume model, so levels may differ; balance "
               "it with the Generic model",
               file->path);
    for (int drums = 0; drums < 2; drums++) {
        if (counts[drums] == 0)
            ph_log(PH_LOG_WARNING, "%s: the bank has no %s, so those are silent; add a set of them",
                   file->path, drums ? "drums" : "melodic instruments");
        size_t set = wopl_main_set(file, version, drums ? counts[0] : 0, counts[drums]);
        for (size_t i = 0; i < PH_SONG_KEYS && counts[drums] > 0; i++)
            (drums ? bank->drums : bank->melodic)[i] = wopl_instrument(
                file->bytes + start + (set * PH_SONG_KEYS + i) * stride + WOPL_NAME);
    }
    return true;
}

static bool starts_with(const bank_file *file, const char *magic) {
    return file->size >= strlen(magic) && memcmp(file->bytes, magic, strlen(magic)) == 0;
}

static bool read_bank(const bank_file *file, ph_bank *bank) {
    if (starts_with(file, OP2_MAGIC)) return read_op2(file, bank);
    if (starts_with(file, WOPL_MAGIC)) return read_wopl(file, bank);
    return mistake(file->error, file->path, 0,
                   "at byte 0, there is neither \"" OP2_MAGIC "\" nor \"" WOPL_MAGIC
                   "\"; save the bank as OP2 or WOPL");
}

GBytes *bank_convert(const char *path, GBytes *contents, GError **error) {
    bank_file file = {.path = path, .error = error};
    file.bytes = g_bytes_get_data(contents, &file.size);
    ph_bank bank = {0};
    return read_bank(&file, &bank) ? g_bytes_new(&bank, sizeof bank) : NULL;
}

GBytes *bank_import(const char *path, GError **error) {
    g_autoptr(GBytes) contents = source_read(path, error);
    return contents ? bank_convert(path, contents, error) : NULL;
}
