/* The reading half of serialize.h. It walks the stored description and the stored data side by
 * side, and trusts neither. Where the wanted type has no counterpart for a part, the walk goes on
 * with a NULL type, so the same code reads, skips and validates. */
#include "base/bytes.h"
#include "base/serialize.h"

enum { DEEPEST = 64, LONGEST_NAME = 255 };

/* The next `size` bytes, or NULL. */
static const uint8_t *take(ph_reader *reader, uint64_t size) {
    reader->failed |= size > (uint64_t)(reader->end - reader->at);
    if (reader->failed) return NULL;
    reader->at += (size_t)size;
    return reader->at - (size_t)size;
}

uint32_t ph_read_unsigned(ph_reader *reader, size_t size) {
    uint32_t number = 0;
    const uint8_t *bytes = take(reader, size);
    if (bytes) ph_copy(&number, bytes, size);
    return number;
}

/* Descriptions */

ph_stored_field ph_read_field(ph_reader *description) {
    ph_stored_field field = {.name = (const char *)description->at};
    for (int length = 0; ph_read_unsigned(description, 1); length++)
        description->failed |= length == LONGEST_NAME;
    field.count = ph_read_unsigned(description, 2);
    if (!field.count) field.count = ph_read_unsigned(description, 4);
    description->failed |= !field.count;
    return field;
}

static bool means(uint32_t letter, ph_meaning meaning) {
    return letter == ph_meaning_letter(meaning);
}

/* Passes the rest of a list's description, and gives that of its item. */
static ph_reader read_item_description(ph_reader *description) {
    uint32_t length = ph_read_unsigned(description, 4);
    const uint8_t *start = take(description, length);
    return ph_reader_of(start, start ? length : 0);
}

static void pass_description(ph_reader *description, int depth) {
    uint32_t letter = ph_read_unsigned(description, 1);
    if (means(letter, PH_MEANS_LIST)) {
        read_item_description(description);
        return;
    }
    uint32_t fields = ph_read_unsigned(description, 1);
    description->failed |= depth > DEEPEST;
    for (; means(letter, PH_MEANS_STRUCT) && fields > 0 && !description->failed; fields--) {
        ph_read_field(description);
        pass_description(description, depth + 1);
    }
}

ph_reader ph_read_description(ph_reader *reader) {
    const uint8_t *start = reader->at;
    pass_description(reader, 0);
    return (ph_reader){start, reader->at, reader->failed};
}

/* Plain items */

static bool is_signed(uint32_t letter) {
    return means(letter, PH_MEANS_SIGNED) || means(letter, PH_MEANS_FIX);
}

static bool is_number(uint32_t letter) {
    return is_signed(letter) || means(letter, PH_MEANS_UNSIGNED) || means(letter, PH_MEANS_BOOL);
}

/* A number keeps its value, or takes the nearest that the new type holds. */
static void convert(const uint8_t *bytes, uint32_t letter, uint32_t size, const ph_type *type,
                    void *to) {
    uint64_t bits = ph_widen(bytes, size, is_signed(letter));
    bool negative = is_signed(letter) && bits > INT64_MAX;
    uint64_t magnitude = negative ? 0 - bits : bits;
    if (type->meaning == PH_MEANS_BOOL) {
        *(bool *)to = magnitude != 0;
        return;
    }
    bool from_fix = means(letter, PH_MEANS_FIX), to_fix = type->meaning == PH_MEANS_FIX;
    if (from_fix && !to_fix) magnitude = (magnitude + PH_ONE / 2) >> 16;
    if (to_fix && !from_fix) magnitude = magnitude > UINT32_MAX ? UINT64_MAX : magnitude << 16;
    uint64_t most = UINT64_MAX >> (64 - 8 * type->size);
    if (type->meaning != PH_MEANS_UNSIGNED)
        most = most / 2 + negative;
    else if (negative)
        most = 0;
    bits = magnitude < most ? magnitude : most;
    if (negative) bits = 0 - bits;
    ph_copy(to, &bits, type->size);
}

/* Text that no longer fits is cut between characters. */
static void end_text(uint8_t *text, uint32_t stored, uint32_t capacity) {
    if (stored < capacity) ph_fill(text + stored, 0, capacity - stored);
    if (stored <= capacity || capacity == 1) return;
    uint32_t end = capacity - 1;
    while (end > 0 && (text[end] & 0xc0) == 0x80) end--;
    ph_fill(text + end, 0, capacity - end);
}

/* Data */

/** Where stored items go. */
typedef struct destination {
    const ph_type *type; /* NULL for nowhere */
    uint8_t *at;
    uint32_t count;
} destination;

static void read_plain_items(ph_reader *data, uint32_t letter, uint32_t size, uint32_t count,
                             destination to) {
    data->failed |= size == 0 || size > sizeof(uint64_t);
    const uint8_t *bytes = take(data, (uint64_t)count * size);
    if (!bytes || !to.type) return;
    uint32_t kept = count < to.count ? count : to.count;
    bool same = means(letter, to.type->meaning);
    if (same && size == to.type->size && to.type->meaning != PH_MEANS_BOOL) {
        ph_copy(to.at, bytes, (size_t)kept * size);
        if (to.type->meaning == PH_MEANS_TEXT) end_text(to.at, count, to.count);
    } else if (is_number(letter) && is_number(ph_meaning_letter(to.type->meaning))) {
        for (size_t i = 0; i < kept; i++)
            convert(bytes + i * size, letter, size, to.type, to.at + i * to.type->size);
    }
}

/* The search starts at field number `likely`, which is right unless the struct has changed. */
static const ph_field *field_named(const ph_type *type, const char *name, uint32_t likely) {
    for (uint32_t i = 0, count = (uint32_t)type->field_count; i < count; i++) {
        const ph_field *field = &type->fields[(likely + i) % count];
        if (ph_text_compare(field->name, name) == 0) return field;
    }
    PH_EACH_FIELD (field, type) {
        if (ph_field_was_named(field, name)) return field;
    }
    return NULL;
}

static void read_items(ph_reader *data, ph_reader *description, uint32_t count, destination to,
                       int depth);

static void read_struct(ph_reader *data, ph_reader *description, destination to, int depth) {
    uint32_t fields = ph_read_unsigned(description, 1);
    data->failed |= !fields;
    for (uint32_t i = 0; i < fields && !data->failed; i++) {
        ph_stored_field stored = ph_read_field(description);
        const ph_field *field =
            to.type && !description->failed ? field_named(to.type, stored.name, i) : NULL;
        destination part = {0};
        if (field && !(field->flags & PH_FIELD_DERIVED))
            part = (destination){field->type, to.at + field->offset, field->count};
        read_items(data, description, stored.count, part, depth + 1);
    }
    if (to.type && ph_is_bounded_list(to.type)) { /* It may have been stored with more room. */
        int32_t *count = (int32_t *)(void *)(to.at + to.type->fields[0].offset);
        *count = ph_clamp(*count, 0, (int32_t)to.type->fields[1].count);
    }
}

/* An item takes at least a byte, so a false count cannot ask for much memory. */
static void read_list(ph_reader *data, ph_reader *description, destination to, int depth) {
    ph_reader item_description = read_item_description(description);
    ph_array *list = to.type ? (ph_array *)(void *)to.at : NULL;
    if (list) list->count = 0;
    destination items = {.count = ph_read_unsigned(data, 4)};
    data->failed |= items.count > (size_t)(data->end - data->at);
    if (data->failed || !items.count) return;
    if (list) {
        items.type = to.type->item;
        items.at = ph_array_extend(list, items.count, items.type->size, "its state");
        ph_fill(items.at, 0, (size_t)items.count * items.type->size);
    }
    read_items(data, &item_description, items.count, items, depth + 1);
}

/* Reads `count` stored items, and passes their description. */
static void read_items(ph_reader *data, ph_reader *description, uint32_t count, destination to,
                       int depth) {
    uint32_t letter = ph_read_unsigned(description, 1);
    data->failed |= description->failed || depth > DEEPEST;
    bool is_list = means(letter, PH_MEANS_LIST);
    if (!is_list && !means(letter, PH_MEANS_STRUCT)) {
        read_plain_items(data, letter, ph_read_unsigned(description, 1), count, to);
        return;
    }
    ph_reader start = *description;
    for (uint32_t i = 0; i < count && !data->failed; i++) {
        destination item = {0};
        if (to.type && means(letter, to.type->meaning) && i < to.count)
            item = (destination){to.type, to.at + (size_t)i * to.type->size, 1};
        *description = start;
        (is_list ? read_list : read_struct)(data, description, item, depth);
        data->failed |= description->failed;
    }
}

void ph_read_data(ph_reader *reader, ph_reader description, const ph_type *type, void *value) {
    read_items(reader, &description, 1, (destination){type, value, 1}, 0);
}

void ph_read_value(ph_reader *reader, const ph_type *type, void *value) {
    ph_reader description = ph_read_description(reader);
    ph_read_data(reader, description, type, value);
}

bool ph_serialized_valid(const void *bytes, size_t size) {
    ph_reader reader = ph_reader_of(bytes, size);
    ph_read_value(&reader, NULL, NULL);
    return !reader.failed && reader.at == reader.end;
}

void ph_deserialize(const void *bytes, size_t size, const ph_type *type, void *value) {
    ph_reader reader = ph_reader_of(bytes, size);
    ph_read_value(&reader, type, value);
}
