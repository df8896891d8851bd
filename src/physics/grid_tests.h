/* Turns runs of boxes into pairs, with vectors. A test sets one box, the subject, against as many
 * others as there are lanes. Tests are listed first and run later, so that the length of each run,
 * which cannot be predicted, costs no branch. */
#ifdef KERNEL_SET

#include "physics/grid_boxes.h"

enum { MAX_TESTS = 128 };

typedef struct box_list {
    const ph_grid_box *boxes;
    const uint32_t *members;
} box_list;

typedef struct test_list {
    ph_pair_search *search;
    box_list subjects, others;
    uint32_t subject[MAX_TESTS + LANES], first_other[MAX_TESTS + LANES];
} test_list;

PH_INLINE box_list entries_of(const ph_grid *grid) {
    return (box_list){grid->entry_boxes, grid->entry_members};
}

/* Returns the number listed. The list is not cleared: that would cost more than a small search. */
PH_INLINE size_t begin_tests(test_list *list, ph_pair_search *search, box_list subjects,
                             box_list others) {
    list->search = search;
    list->subjects = subjects;
    list->others = others;
    return 0;
}

/* Of the pairs that have been written up to `end`, keeps those whose filters match. */
__attribute__((noinline)) static ph_pair *keep_wanted(ph_pair_search *search, ph_pair *end) {
    if (search->all_pair) return search->next = end;
    const ph_collider *colliders = search->colliders;
    ph_pair *kept = search->next;
    for (const ph_pair *next = kept; next < end; next++) {
        ph_pair pair = *next;
        *kept = pair;
        kept += ph_filters_match(&colliders[pair.a], &colliders[pair.b]);
    }
    return search->next = kept;
}

/* A bit for each of the others that the subject meets, and has not met in an earlier strip. */
PH_INLINE uint32_t run_test(box_list subjects, size_t subject, box_list others, size_t first) {
    ph_vu32 limits = limits_of(repeated(&subjects.boxes[subject]));
    return ph_vmask(
        ph_vreorder(are_within(load_boxes(others.boxes + first), (boxes){limits, limits})) &
        ~(load(others.members + first) & subjects.members[subject]));
}

PH_INLINE ph_pair *write_pairs(ph_pair *next, uint32_t member, const uint32_t *others,
                               uint32_t bits) {
    ph_vu32 a = ((ph_vu32){0} + member) & ~PH_GRID_REPEAT,
            b = ph_vreorder(ph_vcompress(others, bits)) & ~PH_GRID_REPEAT;
    ph_vu32 lower = (ph_vu32)ph_vmin32((ph_vi32)a, (ph_vi32)b), higher = a + b - lower;
    store(next, PH_VSHUFFLE(lower, higher, 0, 4, 1, 5));
    store(next + HALF, PH_VSHUFFLE(lower, higher, 2, 6, 3, 7));
    return next + ph_mask_count(bits);
}

static void run_tests(const test_list *list, size_t count) {
    ph_pair_search *search = list->search;
    if (ph_search_is_over(search)) return;
    box_list subjects = list->subjects, others = list->others;
    uint32_t met[MAX_TESTS + 2 * LANES], passed[MAX_TESTS + LANES];
    uint8_t any[MAX_TESTS / LANES + 1];
    store(met + count, (ph_vu32){0});
    for (size_t i = 0; i < count; i++)
        met[i] = run_test(subjects, list->subject[i], others, list->first_other[i]);
    for (size_t i = 0; i < count; i += LANES) any[i / LANES] = (uint8_t)ph_vmask(-load(met + i));
    ph_pair *next = search->next, *full = search->full;
    for (size_t n = 0, passes = list_bits(passed, any, count); n < passes; n++) {
        size_t i = passed[n];
        next = write_pairs(next, subjects.members[list->subject[i]],
                           others.members + list->first_other[i], met[i]);
        if (__builtin_expect(next <= full, true)) continue;
        next = keep_wanted(search, next);
        if (next > full) break;
    }
    keep_wanted(search, next);
}

/* Adds tests of the others from `first` up to `end`, and returns the number listed. The last may
 * take in more, but those are in a later cell or strip, where the subject cannot meet them. */
PH_INLINE size_t add_tests(test_list *list, size_t listed, uint32_t subject, uint32_t first,
                           uint32_t end) {
    ph_vu32 firsts = lane_numbers() * LANES + first;
    for (size_t more = (end - first + LANES - 1) / LANES;; more -= LANES, listed += LANES) {
        if (__builtin_expect(listed >= MAX_TESTS, false)) {
            run_tests(list, listed);
            listed = 0;
        }
        store(list->subject + listed, (ph_vu32){0} + subject);
        store(list->first_other + listed, firsts);
        if (__builtin_expect(more <= LANES, true)) return listed + more;
        firsts += LANES * LANES;
    }
}

#endif
