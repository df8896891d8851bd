#include "pack/pack.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "base/memory.h"

static bool refuse(const ph_pack *pack, const char *fault, const char *detail) {
    ph_log(PH_LOG_ERROR, "%s: %s%s; %s", pack->path ? pack->path : "the game's assets", fault,
           detail,
           pack->path ? "make it again with `phosphor pack`" : "build or download it again");
    return false;
}

bool ph_pack_damaged(const ph_pack *pack, const ph_chunk *chunk) {
    return refuse(pack, "the pack is damaged in ", ph_pack_name(pack, chunk));
}

static void *take(const ph_pack *pack, ph_arena *arena, size_t size) {
    void *memory = arena ? ph_arena_take(arena, size) : ph_reserve(size, "its assets");
    if (!memory) refuse(pack, "the pack holds more than it has set memory aside for", "");
    return memory;
}

static bool read_bytes(const ph_pack *pack, uint32_t offset, void *to, uint32_t size) {
    return ph_platform_file_read(pack->file, offset, to, size) ||
           refuse(pack, "the pack cannot be read: ", ph_platform_error());
}

static bool open_file(ph_pack *pack, uint32_t *size) {
    pack->file =
        ph_platform_file_open(pack->path ? PH_PLACE_PATH : PH_PLACE_PACK, pack->path, size);
    return pack->file || refuse(pack, "the pack cannot be opened: ", ph_platform_error());
}

static uint64_t sort_key(ph_id id, uint32_t part) {
    return (uint64_t)id << 32 | part;
}

static bool directory_is_sound(const ph_pack *pack) {
    const ph_pack_header *header = &pack->header;
    if (header->names_size == 0 || pack->names[header->names_size - 1] != '\0') return false;
    uint64_t last_key = 0, resident = 0;
    for (uint32_t i = 0; i < header->chunk_count; i++) {
        const ph_chunk *chunk = &pack->chunks[i];
        uint64_t key = sort_key(chunk->id, chunk->part);
        if (chunk->id == 0 || key <= last_key || chunk->name >= header->names_size) return false;
        if ((uint64_t)chunk->offset + chunk->size > header->size) return false;
        last_key = key;
        if (chunk->part == 0) resident += chunk->size;
    }
    return resident <= INT32_MAX; /* So that no sum of their sizes overflows. */
}

static bool read_directory(ph_pack *pack, uint32_t file_size, ph_arena *arena) {
    ph_pack_header *header = &pack->header;
    if (file_size >= sizeof *header && !read_bytes(pack, 0, header, sizeof *header)) return false;
    if (!ph_same_bytes(header->magic, PH_PACK_MAGIC, sizeof header->magic))
        return refuse(pack, "this is not a pack", "");
    if (header->version != PH_PACK_VERSION)
        return refuse(pack, "the pack is from another version of Phosphor", "");
    if (header->size > file_size) return refuse(pack, "the pack is cut off", "");

    uint64_t entries_size = (uint64_t)header->chunk_count * sizeof(ph_chunk);
    if (sizeof *header + entries_size + header->names_size > header->size)
        return refuse(pack, "the pack is damaged in ", "its header");
    uint32_t size = (uint32_t)entries_size + header->names_size;
    void *directory = take(pack, arena, size);
    if (!directory || !read_bytes(pack, sizeof *header, directory, size)) return false;
    pack->chunks = directory;
    pack->names = (const char *)directory + entries_size;
    return (ph_hash_bytes(PH_HASH_START, directory, size) == header->checksum &&
            directory_is_sound(pack)) ||
           refuse(pack, "the pack is damaged in ", "its directory");
}

bool ph_pack_open(ph_pack *pack, const char *path, ph_arena *arena) {
    *pack = (ph_pack){.path = path};
    uint32_t file_size = 0;
    if (open_file(pack, &file_size) && read_directory(pack, file_size, arena)) return true;
    ph_pack_close(pack);
    return false;
}

bool ph_pack_share(const ph_pack *pack, ph_pack *copy) {
    *copy = *pack;
    uint32_t file_size = 0;
    return open_file(copy, &file_size);
}

void ph_pack_close(ph_pack *pack) {
    if (pack->file) ph_platform_file_close(pack->file);
    *pack = (ph_pack){0};
}

const ph_chunk *ph_pack_find(const ph_pack *pack, ph_id id, uint32_t part) {
    uint32_t low = 0, high = pack->header.chunk_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        const ph_chunk *chunk = &pack->chunks[middle];
        if (chunk->id == id && chunk->part == part) return chunk;
        if (sort_key(chunk->id, chunk->part) < sort_key(id, part))
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const char *ph_pack_name(const ph_pack *pack, const ph_chunk *chunk) {
    return pack->names + chunk->name;
}

bool ph_pack_read(const ph_pack *pack, const ph_chunk *chunk, void *to) {
    if (!read_bytes(pack, chunk->offset, to, chunk->size)) return false;
    return ph_hash_bytes(PH_HASH_START, to, chunk->size) == chunk->checksum ||
           ph_pack_damaged(pack, chunk);
}

void *ph_pack_load(const ph_pack *pack, const ph_chunk *chunk, ph_arena *arena) {
    void *bytes = take(pack, arena, chunk->size);
    return bytes && ph_pack_read(pack, chunk, bytes) ? bytes : NULL;
}

bool ph_pack_use_aliases(const ph_pack *pack) {
    const ph_chunk *chunk = ph_pack_find(pack, ph_hash_name(PH_ALIASES_NAME), 0);
    const ph_alias *aliases = chunk ? ph_pack_load(pack, chunk, NULL) : NULL;
    ph_aliases_use(aliases, aliases ? chunk->size / sizeof *aliases : 0);
    return aliases || !chunk;
}

static bool within(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

static bool is_folder_name(const char *name, size_t size) {
    if (name[0] == '\0' || name[size - 1] != '\0') return false;
    for (; *name; name++)
        if (!within(*name | 32, 'a', 'z') && !within(*name, '0', '9') && *name != '-' &&
            *name != '_')
            return false;
    return true;
}

static bool settings_are_sound(const ph_settings *given) {
    return given->title[sizeof given->title - 1] == '\0' &&
           given->relay_host[sizeof given->relay_host - 1] == '\0' &&
           given->relay_url[sizeof given->relay_url - 1] == '\0' &&
           is_folder_name(given->folder, sizeof given->folder) &&
           within(given->width, 1, PH_MAX_SCREEN_WIDTH) &&
           within(given->height, 1, PH_MAX_SCREEN_HEIGHT) &&
           within(given->tick_rate, PH_MIN_RATE, PH_MAX_RATE) &&
           within(given->frame_floor, PH_MIN_RATE, PH_MAX_RATE) &&
           (given->frame_cap == 0 || within(given->frame_cap, PH_MIN_RATE, PH_MAX_RATE));
}

bool ph_pack_settings(const ph_pack *pack, ph_settings *settings) {
    const ph_chunk *chunk = ph_pack_find(pack, ph_id_of(PH_SETTINGS_NAME), 0);
    if (!chunk) return refuse(pack, "the pack has no settings", "");
    if (chunk->size != sizeof *settings) return ph_pack_damaged(pack, chunk);
    if (!ph_pack_read(pack, chunk, settings)) return false;
    return settings_are_sound(settings) || ph_pack_damaged(pack, chunk);
}
