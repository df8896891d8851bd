#include "save/merge.h"

#include "base/serialize.h"
#include "save/progress.h"
#include "save/ranking.h"
#include "save/stored_type.h"

static ph_versions part_at(ph_versions data, uint32_t offset) {
    return (ph_versions){data.base + offset, data.mine + offset, data.theirs + offset,
                         data.result + offset};
}

static uint32_t size_of(const ph_field *field) {
    return field->count * field->type->size;
}

static bool both_changed(ph_versions data, uint32_t size) {
    return !ph_same_bytes(data.mine, data.base, size) &&
           !ph_same_bytes(data.theirs, data.base, size) &&
           !ph_same_bytes(data.mine, data.theirs, size);
}

/* A struct of one field, such as a ph_duration, goes by its own name and not by that field's. */
static ph_field member_of(const ph_field *parent, const ph_field *member) {
    ph_field named = *member;
    if (parent->type->field_count == 1 && (member->count == 1 || ph_row_of(parent->type)))
        named.name = parent->name;
    return named;
}

static bool is_coordinate(const ph_field *field) {
    return ph_text_compare(field->name, "x") == 0 || ph_text_compare(field->name, "y") == 0;
}

/* A coordinate, or a struct of them such as a ph_vec2. */
static bool is_position(const ph_field *field) {
    bool all = field->type->meaning == PH_MEANS_STRUCT;
    PH_EACH_FIELD (member, field->type) all &= is_coordinate(member);
    return field->count == 1 && (all || is_coordinate(field));
}

/* A stored table has no flags, so a PH_LIST is told by its names. */
static bool is_list(const ph_type *type) {
    return type->field_count == 2 && ph_text_compare(type->fields[0].name, "count") == 0 &&
           ph_text_compare(type->fields[1].name, "items") == 0;
}

/* A text, an id, a colour or the like, of which neither version is further on than the other. */
static bool is_label(const ph_field *field) {
    const ph_type *type = field->type;
    return type->meaning == PH_MEANS_TEXT ||
           (field->count == 1 && !ph_is_number(type) && type->meaning != PH_MEANS_STRUCT);
}

static int compare_numbers(const ph_field *field, ph_versions data) {
    return ph_compare_progress(field->name, ph_number_at(field->type, data.base),
                               ph_number_at(field->type, data.mine),
                               ph_number_at(field->type, data.theirs));
}

/* Each number votes for the side that is further on in it, and the first to vote breaks a tie. */
typedef struct votes {
    int32_t lead, first; /* above zero for this run */
} votes;

static void count_votes(const ph_field *field, ph_versions data, votes *tally) {
    for (uint32_t i = 0; i < field->count && !is_position(field); i++) {
        ph_versions item = part_at(data, i * field->type->size);
        int vote = ph_is_number(field->type) ? compare_numbers(field, item) : 0;
        tally->lead += vote;
        if (!tally->first) tally->first = vote;
        PH_EACH_FIELD (each, field->type) {
            ph_field member = member_of(field, each);
            count_votes(&member, part_at(item, member.offset), tally);
        }
    }
}

static bool mine_leads(const ph_merge *merge, const ph_field *field, ph_versions data) {
    votes tally = {0};
    count_votes(field, data, &tally);
    int32_t lead = tally.lead ? tally.lead : tally.first;
    return merge->mine_wins_all || lead > 0 || (lead == 0 && merge->mine_wins_ties);
}

static void take_side(ph_merge *merge, ph_versions data, uint32_t size, bool mine) {
    const uint8_t *taken = mine ? data.mine : data.theirs, *other = mine ? data.theirs : data.mine;
    ph_copy(data.result, taken, size);
    if (!ph_same_bytes(other, taken, size) && !ph_same_bytes(other, data.base, size))
        *(mine ? &merge->lost_theirs : &merge->lost_mine) = true;
}

/* A position means nothing in another level, and nor does a score under another name. */
static bool belongs_together(const ph_type *type, ph_versions data) {
    PH_EACH_FIELD (field, type) {
        ph_versions part = part_at(data, field->offset);
        if (is_position(field) ? !ph_same_bytes(part.mine, part.theirs, size_of(field))
                               : is_label(field) && both_changed(part, size_of(field)))
            return true;
    }
    return false;
}

/* Arrays, flags and inner structs record what has been achieved, and merge in any struct. */
static bool stands_alone(const ph_field *field) {
    ph_meaning meaning = field->type->meaning;
    return !is_position(field) && !is_label(field) &&
           (field->count > 1 || meaning == PH_MEANS_BOOL || meaning == PH_MEANS_STRUCT ||
            ph_names_bits(field->name));
}

static void merge_field(ph_merge *merge, const ph_field *field, ph_versions data);

static void merge_struct(ph_merge *merge, const ph_field *field, ph_versions data) {
    bool together = belongs_together(field->type, data);
    bool mine = together && mine_leads(merge, field, data);
    PH_EACH_FIELD (each, field->type) {
        ph_field member = member_of(field, each);
        if (together && !stands_alone(each))
            take_side(merge, part_at(data, each->offset), size_of(each), mine);
        else
            merge_field(merge, &member, part_at(data, each->offset));
    }
}

static void merge_field(ph_merge *merge, const ph_field *field, ph_versions data) {
    uint32_t size = size_of(field);
    if (!both_changed(data, size)) {
        take_side(merge, data, size, !ph_same_bytes(data.mine, data.base, size));
    } else if (field->count > 1 && !is_label(field)) {
        if (!merge->mine_wins_all && ph_merge_ranking(field, data)) return;
        ph_field item = {.name = field->name, .type = field->type, .count = 1};
        for (uint32_t at = 0; at < size; at += item.type->size)
            merge_field(merge, &item, part_at(data, at));
    } else if (field->type->meaning == PH_MEANS_STRUCT && !is_list(field->type)) {
        merge_struct(merge, field, data);
    } else if (ph_is_number(field->type) && ph_names_bits(field->name)) {
        for (uint32_t i = 0; i < size; i++)
            data.result[i] =
                data.base[i] ^ ((data.mine[i] ^ data.base[i]) | (data.theirs[i] ^ data.base[i]));
    } else {
        take_side(merge, data, size, mine_leads(merge, field, data));
    }
}

static void take_whole(ph_merge *merge, ph_bytes *result) {
    bool mine = merge->mine_wins_all || merge->mine_wins_ties;
    ph_value taken = mine ? merge->mine : merge->theirs;
    if (taken.size) ph_bytes_add(result, taken.bytes, taken.size);
    merge->lost_theirs = mine;
    merge->lost_mine = !mine && merge->mine.size;
}

static ph_value description_of(ph_value value) {
    ph_reader reader = ph_reader_of(value.bytes, value.size);
    return (ph_value){value.bytes, (uint32_t)(ph_read_description(&reader).end - value.bytes)};
}

/* The other two versions may be from another version of the game, so they are read as this one's.
 */
void ph_merge_values(ph_merge *merge, ph_bytes *result) {
    ph_type *type = merge->mine.size ? ph_stored_type(merge->mine) : NULL;
    if (!type) {
        take_whole(merge, result);
        return;
    }
    uint8_t *base = ph_reserve(2 * (size_t)type->size, "its saves"), *theirs = base + type->size;
    if (merge->base.size) ph_deserialize(merge->base.bytes, merge->base.size, type, base);
    ph_copy(theirs, base, type->size);
    ph_deserialize(merge->theirs.bytes, merge->theirs.size, type, theirs);
    ph_value description = description_of(merge->mine);
    merge->lost_theirs = !ph_values_equal(description, description_of(merge->theirs));
    ph_bytes_add(result, merge->mine.bytes, merge->mine.size);
    merge_field(merge, &(ph_field){.name = merge->key, .type = type, .count = 1},
                (ph_versions){base, merge->mine.bytes + description.size, theirs,
                              result->items + description.size});
    ph_release(base);
    ph_release(type);
}
