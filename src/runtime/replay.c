#include "runtime/replay.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "base/memory.h"

#define MAGIC "PHRC"

enum { ENTRY_SIZE = sizeof(ph_replay_entry), MAX_BLOCK = 512 << 20 };

_Static_assert(sizeof(ph_replay_header) == 164 && ENTRY_SIZE == 16, "there is no padding");

/* Where in ph_input each type of entry has its bytes. Stored replays depend on these. */
static const struct {
    uint8_t offset, size;
} parts[] = {
    [PH_REPLAY_ACTIONS] = {0, 10}, [PH_REPLAY_ANALOG] = {10, 6}, [PH_REPLAY_TYPED] = {16, 8}};

_Static_assert(offsetof(ph_input, right_stick_x) == 10 && offsetof(ph_input, typed) == 16 &&
                   sizeof(ph_input) == 24,
               "a new field of ph_input needs a new type of entry");

static uint32_t saves_end(const ph_replay *replay) {
    return (uint32_t)sizeof replay->header + replay->header.saves_size;
}

static uint32_t state_offset(const ph_replay *replay) {
    return saves_end(replay) + (replay->header.version == PH_REPLAY_WITHOUT_STATE ? 0 : 4);
}

static uint32_t entry_offset(const ph_replay *replay, uint32_t index) {
    return state_offset(replay) + replay->state_size + index * ENTRY_SIZE;
}

static uint32_t hash_header(uint32_t hash, const ph_replay_header *header) {
    return ph_hash_bytes(hash, header, offsetof(ph_replay_header, checksum));
}

static bool cannot(const ph_replay *replay, const char *verb) {
    ph_log(PH_LOG_ERROR, "%s: the replay cannot be %s: %s; check the path", replay->path, verb,
           ph_platform_error());
    return false;
}

bool ph_replay_create(ph_replay *replay, const char *path, const ph_replay_start *start,
                      const void *saves, uint32_t saves_size) {
    *replay = (ph_replay){.path = path,
                          .file = ph_platform_file_create(PH_PLACE_PATH, path),
                          .header = {.version = PH_REPLAY_VERSION,
                                     .saves_size = saves_size,
                                     .start = *start,
                                     .checksum = ph_hash_bytes(PH_HASH_START, saves, saves_size)}};
    if (!replay->file) return cannot(replay, "written");
    ph_copy(replay->header.magic, MAGIC, sizeof replay->header.magic);
    ph_platform_file_write(replay->file, 0, &replay->header, sizeof replay->header);
    if (saves_size) ph_platform_file_write(replay->file, sizeof replay->header, saves, saves_size);
    ph_platform_file_write(replay->file, saves_end(replay), &replay->state_size, 4);
    return true;
}

void ph_replay_add_state(ph_replay *replay, const void *state, uint32_t size) {
    replay->header.checksum = ph_hash_bytes(replay->header.checksum, state, size);
    replay->state_size = size;
    ph_platform_file_write(replay->file, saves_end(replay), &size, sizeof size);
    ph_platform_file_write(replay->file, state_offset(replay), state, size);
}

static void flush(ph_replay *replay) {
    ph_platform_file_write(replay->file, entry_offset(replay, replay->entries_done), replay->buffer,
                           (replay->header.entry_count - replay->entries_done) * ENTRY_SIZE);
    replay->entries_done = replay->header.entry_count;
}

static void add(ph_replay *replay, ph_replay_entry entry) {
    replay->header.checksum = ph_hash_bytes(replay->header.checksum, &entry, sizeof entry);
    replay->buffer[replay->header.entry_count++ % PH_REPLAY_BUFFER] = entry;
    if (replay->header.entry_count % PH_REPLAY_BUFFER == 0) flush(replay);
}

static void add_changed_parts(ph_replay *replay, uint8_t player, const ph_input *input) {
    for (int type = PH_REPLAY_ACTIONS; type < PH_COUNT(parts); type++) {
        const uint8_t *bytes = (const uint8_t *)input + parts[type].offset;
        const uint8_t *last = (const uint8_t *)&replay->inputs.players[player] + parts[type].offset;
        if (ph_same_bytes(bytes, last, parts[type].size)) continue;
        ph_replay_entry entry = {replay->header.ticks, .type = (uint8_t)type, .player = player};
        ph_copy(&entry.value, bytes, sizeof entry.value);
        ph_copy(entry.rest, bytes + sizeof entry.value, parts[type].size - sizeof entry.value);
        add(replay, entry);
    }
}

void ph_replay_add_input(ph_replay *replay, const ph_inputs *inputs) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        add_changed_parts(replay, (uint8_t)player, &inputs->players[player]);
    replay->inputs = *inputs;
    replay->header.ticks++;
}

void ph_replay_add_hash(ph_replay *replay, uint32_t hash) {
    add(replay, (ph_replay_entry){replay->header.ticks, hash, .type = PH_REPLAY_HASH});
}

bool ph_replay_finish(ph_replay *replay) {
    flush(replay);
    replay->header.checksum = hash_header(replay->header.checksum, &replay->header);
    ph_platform_file_write(replay->file, 0, &replay->header, sizeof replay->header);
    bool stored = ph_platform_file_close(replay->file);
    replay->file = NULL;
    return stored || cannot(replay, "written");
}

/* The next entry, or NULL if there is none. */
static const ph_replay_entry *peek(ph_replay *replay) {
    return replay->entries_done < replay->header.entry_count
               ? &replay->buffer[replay->entries_done % PH_REPLAY_BUFFER]
               : NULL;
}

static bool move_to(ph_replay *replay, uint32_t index) {
    replay->entries_done = index;
    uint32_t left = replay->header.entry_count - index;
    return index % PH_REPLAY_BUFFER != 0 ||
           ph_platform_file_read(replay->file, entry_offset(replay, index), replay->buffer,
                                 (left < PH_REPLAY_BUFFER ? left : PH_REPLAY_BUFFER) *
                                     ENTRY_SIZE) ||
           cannot(replay, "read");
}

static bool refuse(const ph_replay *replay, const char *fault) {
    ph_log(PH_LOG_ERROR, "%s: %s", replay->path, fault);
    return false;
}

static bool load(ph_replay *replay, uint32_t offset, uint32_t size, void **block) {
    void *bytes = size ? ph_reserve(size, "the replay") : NULL;
    *block = bytes;
    return !size || ph_platform_file_read(replay->file, offset, bytes, size) ||
           cannot(replay, "read");
}

static bool check_body(ph_replay *replay) {
    static const char *const damaged = "the replay is damaged; copy or record it again";
    const ph_replay_header *header = &replay->header;
    if (header->saves_size > MAX_BLOCK || replay->state_size > MAX_BLOCK ||
        header->start.level[sizeof header->start.level - 1])
        return refuse(replay, damaged);
    if (!load(replay, sizeof *header, header->saves_size, &replay->saves) ||
        !load(replay, state_offset(replay), replay->state_size, &replay->state))
        return false;
    uint32_t hash = ph_hash_bytes(PH_HASH_START, replay->saves, header->saves_size), tick = 0;
    if (replay->state) hash = ph_hash_bytes(hash, replay->state, replay->state_size);
    for (uint32_t i = 0; i < header->entry_count; i++) {
        if (!move_to(replay, i)) return false;
        const ph_replay_entry *entry = peek(replay);
        if (entry->tick < tick || entry->tick > header->ticks || entry->type >= PH_COUNT(parts) ||
            entry->player >= PH_MAX_PLAYERS)
            return refuse(replay, damaged);
        tick = entry->tick;
        hash = ph_hash_bytes(hash, entry, sizeof *entry);
    }
    return hash_header(hash, header) == header->checksum ? move_to(replay, 0)
                                                         : refuse(replay, damaged);
}

static bool is_whole(ph_replay *replay, uint32_t size) {
    const ph_replay_header *header = &replay->header;
    uint64_t needed =
        (uint64_t)header->entry_count * ENTRY_SIZE + sizeof *header + header->saves_size;
    if (header->version == PH_REPLAY_WITHOUT_STATE) return needed <= size;
    return needed + 4 <= size &&
           ph_platform_file_read(replay->file, saves_end(replay), &replay->state_size, 4) &&
           needed + 4 + replay->state_size <= size;
}

static bool check(ph_replay *replay, uint32_t size) {
    ph_replay_header *header = &replay->header;
    uint32_t header_size = size < sizeof *header ? size : sizeof *header;
    if (!ph_platform_file_read(replay->file, 0, header, header_size)) return cannot(replay, "read");
    if (!ph_same_bytes(header->magic, MAGIC, size < 4 ? size : 4))
        return refuse(replay, "this is not a replay; give a file that --record wrote");
    bool known = header->version >= PH_REPLAY_WITHOUT_STATE && header->version <= PH_REPLAY_VERSION;
    if (size < sizeof *header || (known && !is_whole(replay, size)))
        return refuse(replay, "the replay is cut off; copy or record it again");
    if (!known)
        return refuse(replay, "the replay is from a later version of Phosphor; update the game");
    return check_body(replay);
}

bool ph_replay_open(ph_replay *replay, const char *path) {
    uint32_t size = 0;
    *replay = (ph_replay){.path = path, .file = ph_platform_file_open(PH_PLACE_PATH, path, &size)};
    if (replay->file ? check(replay, size) : cannot(replay, "opened")) return true;
    ph_replay_close(replay);
    return false;
}

static void go_to(ph_replay *replay, uint32_t index) {
    if (!move_to(replay, index)) ph_platform_exit(1);
}

static void step(ph_replay *replay) {
    go_to(replay, replay->entries_done + 1);
}

/* A file may hold any byte where a bool should be. */
static void apply(ph_inputs *inputs, const ph_replay_entry *entry) {
    uint8_t *input = (uint8_t *)&inputs->players[entry->player];
    uint8_t *bytes = input + parts[entry->type].offset;
    ph_copy(bytes, &entry->value, sizeof entry->value);
    ph_copy(bytes + sizeof entry->value, entry->rest,
            parts[entry->type].size - sizeof entry->value);
    input[offsetof(ph_input, present)] &= 1;
    input[offsetof(ph_input, touch)] &= 1;
}

const ph_inputs *ph_replay_input(ph_replay *replay, uint32_t tick) {
    if (tick < replay->last_asked) {
        replay->inputs = (ph_inputs){0};
        go_to(replay, 0);
    }
    replay->last_asked = tick;
    for (const ph_replay_entry *at; (at = peek(replay)) && at->tick <= tick; step(replay))
        if (parts[at->type].size) apply(&replay->inputs, at);
    return &replay->inputs;
}

bool ph_replay_hash(ph_replay *replay, uint32_t tick, uint32_t *hash) {
    const ph_replay_entry *entry = peek(replay);
    if (!entry || entry->tick != tick || entry->type != PH_REPLAY_HASH) return false;
    *hash = entry->value;
    step(replay);
    return true;
}

void ph_replay_close(ph_replay *replay) {
    if (replay->file) ph_platform_file_close(replay->file);
    ph_release(replay->saves);
    ph_release(replay->state);
    replay->file = NULL;
    replay->saves = replay->state = NULL;
}
