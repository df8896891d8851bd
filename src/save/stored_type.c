#include "save/stored_type.h"

#include "base/serialize.h"

/* A field's description has at least the end of a name, a count, a letter and a size. */
enum { SMALLEST_FIELD = 5 };

typedef struct builder {
    ph_reader description;
    ph_type *next_type;
    ph_field *next_field;
} builder;

static const ph_type *build_type(builder *from) {
    ph_type *type = from->next_type++;
    uint32_t letter = ph_read_unsigned(&from->description, 1);
    uint32_t size = ph_read_unsigned(&from->description, 1);
    while (type->meaning < PH_MEANS_LIST && ph_meaning_letter(type->meaning) != letter)
        type->meaning++;
    from->description.failed |=
        type->meaning == PH_MEANS_LIST || (type->meaning == PH_MEANS_BOOL && size != 1);
    if (type->meaning != PH_MEANS_STRUCT) {
        type->size = size;
        return type;
    }
    ph_field *fields = from->next_field;
    type->fields = fields;
    type->field_count = (int)size;
    from->next_field += size;
    for (uint32_t i = 0; i < size && !from->description.failed; i++) {
        ph_stored_field stored = ph_read_field(&from->description);
        fields[i] = (ph_field){.name = stored.name, .offset = type->size, .count = stored.count};
        fields[i].type = build_type(from);
        type->size += stored.count * fields[i].type->size;
    }
    return type;
}

ph_type *ph_stored_type(ph_value value) {
    ph_reader reader = ph_reader_of(value.bytes, value.size);
    ph_reader description = ph_read_description(&reader);
    size_t most = (size_t)(description.end - description.at) / SMALLEST_FIELD + 1;
    ph_type *types = ph_reserve(most * (sizeof(ph_type) + sizeof(ph_field)), "its saves");
    builder from = {description, types, (ph_field *)(void *)(types + most)};
    build_type(&from);
    if (!from.description.failed) return types;
    ph_release(types);
    return NULL;
}
