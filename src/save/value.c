#include "save/value.h"

#include "base/bytes.h"
#include "base/types.h"

enum { DEEPEST = 64, HEAVIEST = UINT16_MAX, COUNT_SIZE = 2, TYPE_SIZE = 2 };

/* Files depend on these, and not on the order of ph_meaning. */
static const uint8_t letters[] = {
    [PH_MEANS_STRUCT] = 's',   [PH_MEANS_BOOL] = 'b',  [PH_MEANS_SIGNED] = 'i',
    [PH_MEANS_UNSIGNED] = 'u', [PH_MEANS_FIX] = 'f',   [PH_MEANS_ANGLE] = 'a',
    [PH_MEANS_TEXT] = 't',     [PH_MEANS_COLOR] = 'c', [PH_MEANS_HANDLE] = 'h',
    [PH_MEANS_ID] = 'd',
};

#define EACH_FIELD(field, type)                                                                    \
    for (const ph_field *(field) = (type)->fields;                                                 \
         (field) && (field) < (type)->fields + (type)->field_count; (field)++)

/* Writing */

static uint32_t description_size(const ph_type *type) {
    uint32_t size = TYPE_SIZE;
    EACH_FIELD(field, type) {
        size +=
            (uint32_t)ph_text_length(field->name) + 1 + COUNT_SIZE + description_size(field->type);
    }
    return size;
}

uint32_t ph_value_size(const ph_type *type) {
    return description_size(type) + ph_type_weight(type);
}

static uint8_t *put(uint8_t *to, const void *bytes, size_t size) {
    ph_copy(to, bytes, size);
    return to + size;
}

static uint8_t *put_description(uint8_t *to, const ph_type *type) {
    *to++ = letters[type->meaning];
    *to++ = (uint8_t)(type->meaning == PH_MEANS_STRUCT ? (uint32_t)type->field_count : type->size);
    EACH_FIELD(field, type) {
        to = put(to, field->name, ph_text_length(field->name) + 1);
        to = put_description(put(to, &field->count, COUNT_SIZE), field->type);
    }
    return to;
}

static uint8_t *put_items(uint8_t *to, const ph_type *type, const uint8_t *value) {
    if (type->meaning != PH_MEANS_STRUCT) return put(to, value, type->size);
    EACH_FIELD(field, type) {
        for (uint32_t i = 0; i < field->count; i++)
            to = put_items(to, field->type, value + field->offset + i * field->type->size);
    }
    return to;
}

void ph_value_write(uint8_t *to, const ph_type *type, const void *value) {
    put_items(put_description(to, type), type, value);
}

/* Checking */

typedef struct cursor {
    const uint8_t *at, *end;
} cursor;

/* Passes a field's name and count, and gives the count; 0 if they are cut off. */
static uint32_t pass_label(cursor *from) {
    while (from->at < from->end && *from->at) from->at++;
    if (from->end - from->at < 1 + COUNT_SIZE) return 0;
    from->at += 1 + COUNT_SIZE;
    return from->at[-2] + from->at[-1] * 256U;
}

/* Passes a type, and gives the bytes that one item of it takes; 0 if it makes no sense. */
static uint32_t pass_type(cursor *from, int depth) {
    if (from->end - from->at < TYPE_SIZE || depth > DEEPEST) return 0;
    uint32_t letter = from->at[0], size = from->at[1], weight = 0;
    from->at += TYPE_SIZE;
    if (letter != letters[PH_MEANS_STRUCT]) return size <= sizeof(uint64_t) ? size : 0;
    for (uint32_t field = 0; field < size; field++) {
        uint32_t count = pass_label(from);
        uint32_t all = count ? count * pass_type(from, depth + 1) : 0;
        weight += all;
        if (all == 0 || weight > HEAVIEST) return 0;
    }
    return weight;
}

bool ph_value_valid(const uint8_t *bytes, uint32_t size) {
    cursor from = {bytes, bytes + size};
    uint32_t weight = pass_type(&from, 0);
    return weight && weight == (uint32_t)(from.end - from.at);
}

/* Reading */

typedef struct number {
    uint64_t size;
    bool negative;
} number;

static bool is_signed(uint8_t letter) {
    return letter == letters[PH_MEANS_SIGNED] || letter == letters[PH_MEANS_FIX];
}

static bool is_number(uint8_t letter) {
    return is_signed(letter) || letter == letters[PH_MEANS_UNSIGNED] ||
           letter == letters[PH_MEANS_BOOL];
}

static number number_at(const uint8_t *bytes, uint8_t letter, uint32_t size) {
    bool negative = is_signed(letter) && bytes[size - 1] >= 0x80;
    uint64_t bits = negative ? UINT64_MAX : 0;
    ph_copy(&bits, bytes, size);
    return (number){negative ? 0 - bits : bits, negative};
}

/* A number keeps its value, or takes the nearest that the new type holds. */
static void convert(number value, bool from_fix, const ph_type *type, void *to) {
    if (type->meaning == PH_MEANS_BOOL) {
        *(bool *)to = value.size != 0;
        return;
    }
    if (from_fix && type->meaning != PH_MEANS_FIX) value.size = (value.size + PH_ONE / 2) >> 16;
    if (!from_fix && type->meaning == PH_MEANS_FIX)
        value.size = value.size > UINT32_MAX ? UINT64_MAX : value.size << 16;
    uint64_t most = UINT64_MAX >> (64 - 8 * type->size);
    if (type->meaning != PH_MEANS_UNSIGNED)
        most = most / 2 + value.negative;
    else if (value.negative)
        most = 0;
    uint64_t bits = value.size < most ? value.size : most;
    if (value.negative) bits = 0 - bits;
    ph_copy(to, &bits, type->size);
}

/* Text that no longer fits is cut between characters. */
static void end_text(uint8_t *text, uint32_t stored, uint32_t room) {
    if (stored < room) ph_fill(text + stored, 0, room - stored);
    if (stored <= room || room == 1) return;
    uint32_t end = room - 1;
    while (end > 0 && (text[end] & 0xc0) == 0x80) end--;
    ph_fill(text + end, 0, room - end);
}

static const ph_field *field_named(const ph_type *type, const char *name) {
    EACH_FIELD(field, type) {
        if (ph_text_compare(field->name, name) == 0) return field;
    }
    return NULL;
}

static void read_item(cursor stored, const uint8_t *bytes, const ph_type *type, uint8_t *to);

static void read_fields(cursor stored, const uint8_t *bytes, const ph_type *type, uint8_t *to) {
    int left = stored.at[1];
    for (stored.at += TYPE_SIZE; left > 0; left--) {
        const ph_field *field = field_named(type, (const char *)stored.at);
        uint32_t count = pass_label(&stored);
        cursor item = stored;
        uint32_t weight = pass_type(&stored, 0);
        for (uint32_t i = 0; field && i < count && i < field->count; i++)
            read_item(item, bytes + i * weight, field->type,
                      to + field->offset + i * field->type->size);
        if (field && field->type->meaning == PH_MEANS_TEXT && *item.at == letters[PH_MEANS_TEXT])
            end_text(to + field->offset, count, field->count);
        bytes += count * weight;
    }
}

static void read_item(cursor stored, const uint8_t *bytes, const ph_type *type, uint8_t *to) {
    uint8_t letter = stored.at[0], size = stored.at[1], wanted = letters[type->meaning];
    if (is_number(letter) && is_number(wanted))
        convert(number_at(bytes, letter, size), letter == letters[PH_MEANS_FIX], type, to);
    else if (letter == wanted && type->meaning == PH_MEANS_STRUCT)
        read_fields(stored, bytes, type, to);
    else if (letter == wanted && size == type->size)
        ph_copy(to, bytes, size);
}

void ph_value_read(const uint8_t *bytes, uint32_t size, const ph_type *type, void *value) {
    cursor description = {bytes, bytes + size}, items = description;
    pass_type(&items, 0);
    read_item(description, items.at, type, value);
}
