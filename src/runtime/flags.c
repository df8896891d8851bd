#include "runtime/flags.h"

#include "base/bytes.h"
#include "platform/network.h"

#include <phosphor/id.h>
#include <phosphor/log.h>

enum { MAX_SCALE = 32 };

typedef struct flag {
    const char *name;
    const char *value; /* "" for a switch, "N" for a number, and otherwise text */
    size_t offset;
    const char *help;
} flag;

#define FLAG(name, value, help)                                                                    \
    { "--" #name, value, offsetof(ph_flags, name), help }

static const flag known[] = {
    FLAG(ticks, "N", "stop after N ticks"),
    FLAG(seed, "N", "start the random numbers from N"),
    FLAG(level, "NAME", "start in play, at this level"),
    FLAG(record, "FILE", "write a replay"),
    FLAG(replay, "FILE", "play a replay, and fail if the game differs from it"),
    FLAG(report, "FILE", "write counts and hashes as JSON at the end"),
    FLAG(headless, "", "no window, sound or saves, and as fast as possible"),
    FLAG(input, "FILE", "take input from lines like `120 +fire` and `135 -fire`"),
    FLAG(screenshot, "FILE", "write the last tick as a PNG"),
    FLAG(audio, "FILE", "write the sound as a WAV"),
    FLAG(pack, "FILE", "take the assets from a file made by `phosphor pack`"),
    FLAG(scale, "N", "make the window N times the game's size"),
    FLAG(fullscreen, "", "fill the screen"),
    FLAG(language, "CODE", "show the text in this language, such as de"),
    FLAG(kernels, "NAME", "use slower inner loops, such as plain or sse2"),
#if PH_HAS_NETWORK
    FLAG(host, "[ADDRESS:]PORT", "host an online game"),
    FLAG(players, "N", "as the host, begin once there are N players, not 2"),
    FLAG(join, "ADDRESS:PORT", "join an online game"),
    FLAG(room, "CODE", "join a room at the game's relay, or with \"new\" host one"),
    FLAG(watch, "", "as a guest, only watch"),
    FLAG(rollback, "", "roll back on every tick, and fail if the game then differs"),
#endif
    FLAG(help, "", "show this"),
};

void ph_flags_help(const char *program) {
    ph_log(PH_LOG_INFO, "Usage: %s [FLAGS]", program);
    for (const flag *each = known; each < known + PH_COUNT(known); each++) {
        char usage[32];
        ph_format(usage, sizeof usage, "%s %s", each->name, each->value);
        ph_log(PH_LOG_INFO, "  %-21s %s", usage, each->help);
    }
}

bool ph_read_number(const char **text, uint32_t *number) {
    const char *start = *text;
    uint64_t value = 0;
    for (; **text >= '0' && **text <= '9' && value <= UINT32_MAX; ++*text)
        value = value * 10 + (uint64_t)(**text - '0');
    *number = (uint32_t)value;
    return *text != start && value <= UINT32_MAX;
}

static bool refuse(const char *subject, const char *fault) {
    ph_log(PH_LOG_ERROR, "%s: %s; --help lists the flags", subject, fault);
    return false;
}

/* The flag that `argument` names. With `--name=value`, `value` points at the value. */
static const flag *find(const char *argument, const char **value) {
    size_t length = 0;
    while (argument[length] && argument[length] != '=') length++;
    *value = argument[length] ? argument + length + 1 : NULL;
    for (const flag *each = known; each < known + PH_COUNT(known); each++)
        if (ph_text_length(each->name) == length && ph_same_bytes(each->name, argument, length))
            return each;
    return NULL;
}

static bool store(ph_flags *flags, const flag *which, const char *value) {
    void *place = (uint8_t *)flags + which->offset;
    if (!which->value[0]) {
        *(bool *)place = true;
        return !value || refuse(which->name, "this flag takes no value");
    }
    if (!value || !value[0]) return refuse(which->name, "this flag needs a value after it");
    if (which->value[1]) {
        *(const char **)place = value;
        return true;
    }
    ph_flag_number *number = place;
    number->given = ph_read_number(&value, &number->value) && !*value;
    return number->given || refuse(which->name, "this flag needs a whole number, 0 to 4294967295");
}

bool ph_flags_open_room(const ph_flags *flags) {
    return flags->room && ph_id_of(flags->room) == ph_id_of("new");
}

static bool agree(const ph_flags *flags) {
    if (flags->scale.given && (flags->scale.value < 1 || flags->scale.value > MAX_SCALE))
        return refuse("--scale", "the scale is from 1 to 32");
    if (flags->replay && (flags->seed.given || flags->level || flags->input))
        return refuse("--replay", "a replay brings its own --seed, --level and --input");
    if (flags->host && flags->join) return refuse("--join", "a game cannot --host as well");
    if (flags->room && (flags->host || flags->join))
        return refuse("--room", "this goes without --host and --join");
    bool hosts = flags->host || ph_flags_open_room(flags);
    if (flags->players.given && !hosts)
        return refuse("--players", "this goes with --host or --room new");
    if (flags->watch && (hosts || !ph_flags_go_online(flags)))
        return refuse("--watch", "this goes with --join or --room CODE");
    if (ph_flags_go_online(flags) && (flags->replay || flags->rollback))
        return refuse(flags->replay ? "--replay" : "--rollback", "this is for offline play");
    if (flags->headless && !flags->ticks.given && !flags->replay && !flags->input)
        return refuse("--headless",
                      "nothing would end the run without --ticks, --replay or --input");
    return true;
}

bool ph_flags_read(ph_flags *flags, int argc, char *const *argv) {
    *flags = (ph_flags){0};
    for (int i = 1; i < argc; i++) {
        const char *value = NULL, *next_value = NULL;
        const flag *which = find(argv[i], &value);
        if (!which) return refuse(argv[i], "there is no such flag");
        if (which->value[0] && !value && i + 1 < argc && !find(argv[i + 1], &next_value))
            value = argv[++i];
        if (!store(flags, which, value)) return false;
    }
    return flags->help || agree(flags);
}
