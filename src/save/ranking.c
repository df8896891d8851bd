#include "save/ranking.h"

#include "base/bytes.h"
#include "base/types.h"
#include "save/progress.h"

/* Smaller numbers, such as the stars of each level, often recur in the next row by chance. */
enum { MOST_ROWS = 1000, LEAST_TELLING_SCORE = 10 };

typedef struct ranking {
    uint32_t rows, row_size;
    ph_field score; /* the field of a row that the table is sorted by */
    bool has_names;
} ranking;

static const uint8_t *row_at(const ranking *table, const uint8_t *rows, uint32_t index) {
    return rows + (size_t)index * table->row_size;
}

static int64_t score_of(const ranking *table, const uint8_t *row) {
    return ph_number_at(table->score.type, row + table->score.offset);
}

static bool beats(const ranking *table, const uint8_t *a, const uint8_t *b) {
    return ph_compare_progress(table->score.name, 0, score_of(table, a), score_of(table, b)) > 0;
}

static bool is_sorted(const ranking *table, const uint8_t *rows) {
    for (uint32_t i = 1; i < table->rows; i++)
        if (beats(table, row_at(table, rows, i), row_at(table, rows, i - 1))) return false;
    return true;
}

static bool contains(const ranking *table, const uint8_t *rows, const uint8_t *row) {
    for (uint32_t i = 0; i < table->rows; i++)
        if (ph_same_bytes(row_at(table, rows, i), row, table->row_size)) return true;
    return false;
}

/* Whether `rows` is `base` with rows put in and its last ones pushed out. Without names, an array
 * with a score for each level can look the same, so there a row must be seen to have moved down. */
static bool shows_insertion(const ranking *table, const uint8_t *base, const uint8_t *rows) {
    uint32_t kept = 0;
    bool moved = false;
    for (uint32_t i = 0; i < table->rows; i++) {
        const uint8_t *row = row_at(table, rows, i);
        if (!ph_same_bytes(row, row_at(table, base, kept), table->row_size)) continue;
        moved |= i > kept && score_of(table, row) >= LEAST_TELLING_SCORE &&
                 !ph_same_bytes(row, row_at(table, base, i), table->row_size);
        kept++;
    }
    return kept < table->rows && (moved || table->has_names) &&
           !beats(table, row_at(table, base, kept), row_at(table, rows, table->rows - 1));
}

static bool is_ranking(const ranking *table, ph_versions data) {
    const ph_type *type = table->score.type;
    return ph_is_number(type) && type->meaning != PH_MEANS_BOOL && table->score.count == 1 &&
           is_sorted(table, data.base) && is_sorted(table, data.mine) &&
           is_sorted(table, data.theirs) &&
           (shows_insertion(table, data.base, data.mine) ||
            shows_insertion(table, data.base, data.theirs));
}

/* The first of their rows from `index` on that this run has not removed. */
static uint32_t next_of_theirs(const ranking *table, ph_versions data, uint32_t index) {
    for (; index < table->rows; index++) {
        const uint8_t *row = row_at(table, data.theirs, index);
        if (!contains(table, data.base, row) || contains(table, data.mine, row)) break;
    }
    return index;
}

/* The first of this run's rows from `index` on that is new. */
static uint32_t next_of_mine(const ranking *table, ph_versions data, uint32_t index) {
    for (; index < table->rows; index++) {
        const uint8_t *row = row_at(table, data.mine, index);
        if (!contains(table, data.base, row) && !contains(table, data.theirs, row)) break;
    }
    return index;
}

static void merge_rows(const ranking *table, ph_versions data) {
    ph_fill(data.result, 0, (size_t)table->rows * table->row_size);
    for (uint32_t place = 0, mine = 0, theirs = 0; place < table->rows; place++) {
        mine = next_of_mine(table, data, mine);
        theirs = next_of_theirs(table, data, theirs);
        if (mine == table->rows && theirs == table->rows) return;
        const uint8_t *my_row = row_at(table, data.mine, mine);
        const uint8_t *their_row = row_at(table, data.theirs, theirs);
        bool takes_mine =
            theirs == table->rows || (mine < table->rows && beats(table, my_row, their_row));
        ph_copy(data.result + (size_t)place * table->row_size, takes_mine ? my_row : their_row,
                table->row_size);
        ++*(takes_mine ? &mine : &theirs);
    }
}

bool ph_merge_ranking(const ph_field *table, ph_versions data) {
    if (table->count > MOST_ROWS) return false;
    ranking found = {.rows = table->count,
                     .row_size = table->type->size,
                     .score = {.name = table->name, .type = table->type, .count = 1}};
    PH_EACH_FIELD (field, table->type) found.has_names |= field->type->meaning == PH_MEANS_TEXT;
    for (int next = 0; !is_ranking(&found, data); next++) {
        if (next == table->type->field_count) return false;
        found.score = table->type->fields[next];
    }
    merge_rows(&found, data);
    return true;
}
