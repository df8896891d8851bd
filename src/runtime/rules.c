#include "runtime/rules.h"

#include "base/hash.h"
#include "world/scenes.h"

static uint32_t hash_fields(uint32_t hash, const ph_type *type) {
    if (!type) return hash;
    if (type->item) return hash_fields(hash, type->item);
    PH_EACH_FIELD (field, type) {
        if (field->flags & (PH_FIELD_UNHASHED | PH_FIELD_DERIVED)) continue;
        hash = ph_hash_word(hash, ph_meaning_letter(field->type->meaning));
        if (!field->type->fields && !field->type->item)
            hash = ph_hash_word(hash, field->type->size);
        hash = hash_fields(ph_hash_word(hash, field->count), field->type);
    }
    return hash;
}

uint32_t ph_rules_hash(const ph_settings *settings) {
    const int32_t numbers[] = {PH_ENGINE_RULES, (int32_t)settings->rules, settings->tick_rate,
                               settings->width, settings->height};
    uint32_t hash = ph_hash_bytes(PH_HASH_START, numbers, sizeof numbers);
    hash = hash_fields(hash_fields(hash, PH_TYPE(ph_run_state)), PH_TYPE(ph_scene_state));
    for (int i = 0; i < ph_world.kinds.count; i++) {
        const ph_kind_info *info = &ph_world.kinds.items[i];
        hash = hash_fields(ph_hash_word(hash, info->name), &info->record);
    }
    for (int i = 0; i < ph_world.scenes.count; i++) {
        const ph_scene *scene = ph_world.scenes.items[i];
        hash = hash_fields(ph_hash_word(hash, ph_id_of(scene->name)), scene->own_fields);
    }
    return hash_fields(hash, ph_game_fields_type());
}

uint32_t ph_data_hash(const ph_pack *pack) {
    uint32_t hash = PH_HASH_START;
    for (uint32_t i = 0; i < pack->header.chunk_count; i++) {
        const ph_chunk *chunk = &pack->chunks[i];
        if (chunk->type == PH_CHUNK_SPRITE || chunk->type == PH_CHUNK_FONT ||
            chunk->type == PH_CHUNK_LEVEL || chunk->type == PH_CHUNK_DATA ||
            chunk->type == PH_CHUNK_STRINGS || chunk->type == PH_CHUNK_LANGUAGE)
            hash = ph_hash_word(ph_hash_word(hash, chunk->id), chunk->checksum);
    }
    return hash;
}
