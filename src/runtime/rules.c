#include "runtime/rules.h"

#include "base/hash.h"
#include "world/kinds.h"
#include "world/registry.h"

static uint32_t hash_fields(uint32_t hash, const ph_type *type) {
    for (int i = 0; type && i < type->field_count; i++) {
        const ph_field *field = &type->fields[i];
        hash = ph_hash_word(ph_hash_word(hash, ph_id_of(field->type->name)), field->count);
        hash = hash_fields(hash, field->type);
    }
    return hash;
}

uint32_t ph_rules_hash(const ph_settings *settings) {
    const int32_t numbers[] = {
        PH_ENGINE_RULES,    (int32_t)settings->rules, settings->tick_rate,
        settings->width,    settings->height,         settings->actors,
        settings->contacts, settings->particles,      settings->tile_changes};
    uint32_t hash = ph_hash_bytes(PH_HASH_START, numbers, sizeof numbers);
    for (int i = 0; i < ph_kind_count; i++)
        hash = hash_fields(ph_hash_word(hash, ph_id_of(ph_kinds[i].kind->name)), ph_kinds[i].type);
    for (const ph_registration *each = ph_registry.scenes; each; each = each->next) {
        const ph_scene *scene = each->definition;
        hash = hash_fields(ph_hash_word(hash, ph_id_of(scene->name)), scene->own_fields);
    }
    return hash_fields(hash, ph_registry.game->own_fields);
}

uint32_t ph_data_hash(const ph_pack *pack) {
    uint32_t hash = PH_HASH_START;
    for (uint32_t i = 0; i < pack->header.chunk_count; i++) {
        const ph_chunk *chunk = &pack->chunks[i];
        if (chunk->type == PH_CHUNK_SPRITE || chunk->type == PH_CHUNK_FONT ||
            chunk->type == PH_CHUNK_LEVEL)
            hash = ph_hash_word(ph_hash_word(hash, chunk->id), chunk->checksum);
    }
    return hash;
}
