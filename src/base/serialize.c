/* The writing half of serialize.h. */
#include "base/serialize.h"

#include "base/bytes.h"

static void write_unsigned(ph_bytes *out, uint32_t number, size_t size) {
    ph_bytes_add(out, &number, size);
}

static void write_name_and_count(ph_bytes *out, const ph_field *field) {
    ph_bytes_add(out, field->name, ph_text_length(field->name) + 1);
    if (field->count > UINT16_MAX) write_unsigned(out, 0, 2);
    write_unsigned(out, field->count, field->count > UINT16_MAX ? 4 : 2);
}

void ph_write_description_as(ph_bytes *out, const ph_type *type, ph_type_substitute *substitute) {
    if (substitute) type = substitute(type);
    write_unsigned(out, ph_meaning_letter(type->meaning), 1);
    int32_t start = out->count;
    if (type->meaning == PH_MEANS_LIST) {
        write_unsigned(out, 0, 4);
        ph_write_description_as(out, type->item, substitute);
        int32_t length = out->count - start - 4;
        ph_copy(out->items + start, &length, 4);
        return;
    }
    write_unsigned(out, type->meaning == PH_MEANS_STRUCT ? 0 : type->size, 1);
    PH_EACH_FIELD (field, type) {
        if (field->flags & PH_FIELD_DERIVED) continue;
        out->items[start]++;
        write_name_and_count(out, field);
        ph_write_description_as(out, field->type, substitute);
    }
}

void ph_write_description(ph_bytes *out, const ph_type *type) {
    ph_write_description_as(out, type, NULL);
}

static void add_extent(ph_layout *layout, ph_extent added) {
    if (!added.list_item) layout->size += added.size;
    ph_extent *last =
        layout->extents.count ? &layout->extents.items[layout->extents.count - 1] : NULL;
    if (last && !last->list_item && !added.list_item && last->offset + last->size == added.offset)
        last->size += added.size;
    else
        *PH_ARRAY_PUSH(&layout->extents, "its state") = added;
}

static void add_extents(ph_layout *layout, const ph_type *type, uint32_t offset, uint32_t count) {
    if (type->meaning != PH_MEANS_STRUCT) {
        add_extent(layout, (ph_extent){offset, count * type->size, type->item});
        return;
    }
    for (; count > 0; count--, offset += type->size) {
        uint32_t size_before = layout->size;
        PH_EACH_FIELD (field, type) {
            if (!(field->flags & layout->skipped))
                add_extents(layout, field->type, offset + field->offset, field->count);
        }
        /* If the item has no gap, neither has the rest of its array. */
        if (count > 1 && layout->size - size_before == type->size) {
            add_extent(layout, (ph_extent){offset + type->size, (count - 1) * type->size, NULL});
            return;
        }
    }
}

ph_layout ph_layout_of(const ph_type *type, bool for_hash) {
    ph_layout layout = {.skipped = PH_FIELD_DERIVED | (for_hash ? PH_FIELD_UNHASHED : 0)};
    add_extents(&layout, type, 0, 1);
    return layout;
}

static void write_items(ph_bytes *out, const ph_type *type, const uint8_t *items, int32_t count,
                        bool for_hash) {
    if (!count) return;
    ph_layout layout = ph_layout_of(type, for_hash);
    if (layout.size == type->size)
        ph_bytes_add(out, items, (size_t)count * type->size);
    else
        for (; count > 0; count--, items += type->size) ph_write_data(out, &layout, items);
    PH_ARRAY_RELEASE(&layout.extents);
}

/* A 486 does this for every actor when it checks a replay, so room is made once, and not for each
 * extent. */
void ph_write_data(ph_bytes *out, const ph_layout *layout, const void *value) {
    PH_ARRAY_RESERVE(out, (size_t)out->count + layout->size, "its saves or its state");
    for (int32_t i = 0; i < layout->extents.count; i++) {
        const ph_extent *extent = &layout->extents.items[i];
        const void *part = (const uint8_t *)value + extent->offset;
        if (!extent->list_item) {
            ph_copy(out->items + out->count, part, extent->size);
            out->count += (int32_t)extent->size;
            continue;
        }
        const ph_array *list = part;
        write_unsigned(out, (uint32_t)list->count, 4);
        write_items(out, extent->list_item, list->items, list->count,
                    layout->skipped & PH_FIELD_UNHASHED);
        PH_ARRAY_RESERVE(out, (size_t)out->count + layout->size, "its saves or its state");
    }
}

void ph_serialize(ph_bytes *out, const ph_type *type, const void *value) {
    ph_write_description(out, type);
    write_items(out, type, value, 1, false);
}
