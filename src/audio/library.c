#include "audio/library.h"

#include "audio/song.h"
#include "base/bytes.h"
#include "base/memory.h"

#ifdef PH_NO_CODEC
enum { HAS_CODEC = 0 };
#else
enum { HAS_CODEC = 1 };
#endif

static bool is_wanted(const ph_chunk *chunk) {
    return chunk->part == 0 && (chunk->type == PH_CHUNK_SOUND || chunk->type == PH_CHUNK_STREAM ||
                                chunk->type == PH_CHUNK_SONG || chunk->type == PH_CHUNK_BANK);
}

static bool header_valid(const ph_sound_header *header) {
    return header->rate >= PH_SOUND_LOWEST_RATE && header->rate <= PH_SOUND_HIGHEST_RATE &&
           (header->channels == 1 || header->channels == 2) &&
           header->loop_start < header->loop_end && header->loop_end <= header->frames &&
           header->frames <= INT32_MAX && header->volume >= 0 && header->volume <= PH_SOUND_LOUDEST;
}

static bool sound_valid(const ph_sound_header *sound, uint32_t size) {
    return size >= sizeof *sound && header_valid(sound) &&
           size - sizeof *sound == (uint64_t)sound->frames * sound->channels * sizeof(int16_t);
}

static bool stream_valid(const ph_stream_header *stream, uint32_t size) {
    if (size < sizeof *stream || !header_valid(&stream->sound)) return false;
    if (stream->sound.loop_end - stream->sound.loop_start < PH_STREAM_SHORTEST_LOOP) return false;
    if (stream->loop_part == 0 || stream->loop_skip > UINT16_MAX) return false;
    return stream->encoding == PH_STREAM_VORBIS ||
           (stream->encoding == PH_STREAM_SCALED && stream->sound.channels == 1);
}

static bool check_asset(ph_audio_library *library, const ph_audio_asset *asset) {
    uint32_t size = asset->chunk->size;
    switch (asset->chunk->type) {
    case PH_CHUNK_SOUND: return sound_valid(asset->bytes, size);
    case PH_CHUNK_SONG: library->has_songs = true; return ph_song_valid(asset->bytes, size);
    case PH_CHUNK_BANK: library->bank = asset->bytes; return ph_bank_valid(asset->bytes, size);
    default: {
        const ph_stream_header *stream = asset->bytes;
        if (!stream_valid(stream, size)) return false;
        library->has_streams = true;
        if (stream->encoding == PH_STREAM_VORBIS) library->has_vorbis = true;
        return true;
    }
    }
}

static void reserve_memory(ph_audio_library *library, const ph_pack *pack) {
    size_t size = 0, count = 0;
    for (uint32_t i = 0; i < pack->header.chunk_count; i++) {
        if (!is_wanted(&pack->chunks[i])) continue;
        size += ph_align(pack->chunks[i].size, PH_ARENA_ALIGNMENT);
        count++;
    }
    size += ph_align((count + 1) * sizeof(ph_audio_asset), PH_ARENA_ALIGNMENT);
    *library = (ph_audio_library){.pack = pack, .memory = ph_reserve_arena(size, "its sounds")};
    library->assets = ph_arena_take(&library->memory, count * sizeof(ph_audio_asset));
}

bool ph_audio_library_load(ph_audio_library *library, const ph_pack *pack) {
    reserve_memory(library, pack);
    for (uint32_t i = 0; i < pack->header.chunk_count; i++) {
        const ph_chunk *chunk = &pack->chunks[i];
        if (!is_wanted(chunk)) continue;
        ph_audio_asset asset = {chunk, ph_pack_load(pack, chunk, &library->memory)};
        if (!asset.bytes) return false;
        if (!check_asset(library, &asset)) return ph_pack_damaged(pack, chunk);
        library->assets[library->count++] = asset;
    }
    if (library->has_songs && !library->bank) {
        ph_log(PH_LOG_ERROR, "the pack has songs and no instruments; build it again");
        return false;
    }
    if (library->has_vorbis && !HAS_CODEC) {
        ph_log(PH_LOG_ERROR, "the pack has Ogg music, which this target cannot decode; make the "
                             "game with `phosphor export`, which converts it");
        return false;
    }
    return true;
}

void ph_audio_library_release(ph_audio_library *library) {
    ph_release(library->memory.memory);
    *library = (ph_audio_library){0};
}

const ph_audio_asset *ph_audio_library_find(const ph_audio_library *library, ph_id id,
                                            ph_chunk_type type) {
    for (int i = 0; i < library->count; i++) {
        const ph_audio_asset *asset = &library->assets[i];
        if (asset->chunk->id == id) return asset->chunk->type == type ? asset : NULL;
    }
    return NULL;
}
