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

static void add_extent(ph_layout *layout, uint32_t offset, uint32_t size) {
    layout->size += size;
    ph_extent *last =
        layout->extents.count ? &layout->extents.items[layout->extents.count - 1] : NULL;
    if (last && !last->item.type && last->offset + last->size == offset)
        last->size += size;
    else
        *PH_ARRAY_PUSH(&layout->extents, "its state") = (ph_extent){offset, size, {0}};
}

static void add_extents(ph_layout *layout, const ph_type *type, uint32_t offset, uint32_t count,
                        bool for_hash) {
    if (type->item) {
        *PH_ARRAY_PUSH(&layout->extents, "its state") =
            (ph_extent){offset, count * type->size, ph_layout_of(type->item, for_hash)};
        return;
    }
    if (type->meaning != PH_MEANS_STRUCT) {
        add_extent(layout, offset, count * type->size);
        return;
    }
    uint32_t skipped = PH_FIELD_DERIVED | (for_hash ? PH_FIELD_UNHASHED : 0);
    for (; count > 0; count--, offset += type->size) {
        uint32_t size_before = layout->size;
        PH_EACH_FIELD (field, type) {
            if (!(field->flags & skipped))
                add_extents(layout, field->type, offset + field->offset, field->count, for_hash);
        }
        /* If the item has no gap, neither has the rest of its array. */
        if (count > 1 && layout->size - size_before == type->size) {
            add_extent(layout, offset + type->size, (count - 1) * type->size);
            return;
        }
    }
}

ph_layout ph_layout_of(const ph_type *type, bool for_hash) {
    ph_layout layout = {.type = type};
    add_extents(&layout, type, 0, 1, for_hash);
    return layout;
}

void ph_layout_release(ph_layout *layout) {
    for (int32_t i = 0; i < layout->extents.count; i++)
        ph_layout_release(&layout->extents.items[i].item);
    PH_ARRAY_RELEASE(&layout->extents);
    *layout = (ph_layout){0};
}

static void write_list(ph_bytes *out, const ph_layout *item, const ph_array *list) {
    write_unsigned(out, (uint32_t)list->count, 4);
    size_t size = item->type->size;
    if (item->size == size)
        ph_bytes_add(out, list->items, (size_t)list->count * size);
    else
        for (size_t i = 0; i < (size_t)list->count; i++)
            ph_write_data(out, item, (const uint8_t *)list->items + i * size);
}

/* A 486 does this for every actor when it checks a replay, so room is made once, and not for each
 * extent. */
void ph_write_data(ph_bytes *out, const ph_layout *layout, const void *value) {
    PH_ARRAY_RESERVE(out, (size_t)out->count + layout->size, "its saves or its state");
    for (int32_t i = 0; i < layout->extents.count; i++) {
        const ph_extent *extent = &layout->extents.items[i];
        const void *part = (const uint8_t *)value + extent->offset;
        if (!extent->item.type) {
            ph_copy(out->items + out->count, part, extent->size);
            out->count += (int32_t)extent->size;
            continue;
        }
        write_list(out, &extent->item, part);
        PH_ARRAY_RESERVE(out, (size_t)out->count + layout->size, "its saves or its state");
    }
}

void ph_serialize(ph_bytes *out, const ph_type *type, const void *value) {
    ph_write_description(out, type);
    ph_layout layout = ph_layout_of(type, false);
    ph_write_data(out, &layout, value);
    ph_layout_release(&layout);
}
