#include "save/progress.h"

#include "base/bytes.h"
#include "base/types.h"

bool ph_is_number(const ph_type *type) {
    return type->meaning == PH_MEANS_SIGNED || type->meaning == PH_MEANS_UNSIGNED ||
           type->meaning == PH_MEANS_FIX || type->meaning == PH_MEANS_BOOL;
}

int64_t ph_number_at(const ph_type *type, const uint8_t *bytes) {
    bool is_signed = type->meaning == PH_MEANS_SIGNED || type->meaning == PH_MEANS_FIX;
    return (int64_t)ph_widen(bytes, type->size, is_signed);
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* Letter case makes no difference, and nor does a number at the end, as in "Time 3". */
static bool ends_in_any(const char *name, const char *const *words) {
    size_t end = ph_text_length(name);
    while (end > 0 && (lower_case(name[end - 1]) < 'a' || lower_case(name[end - 1]) > 'z')) end--;
    for (; *words; words++) {
        size_t left = ph_text_length(*words), at = end;
        for (; left > 0 && at > 0 && lower_case(name[at - 1]) == (*words)[left - 1]; at--) left--;
        if (left == 0) return true;
    }
    return false;
}

bool ph_names_bits(const char *name) {
    static const char *const words[] = {"bits", "flags", "mask", NULL};
    return ends_in_any(name, words);
}

static bool less_is_better(const char *name) {
    static const char *const words[] = {"time",   "times", "ticks",   "seconds",
                                        "frames", "moves", "strokes", NULL};
    return ends_in_any(name, words);
}

int ph_compare_progress(const char *name, int64_t base, int64_t a, int64_t b) {
    int greater = (a > b) - (a < b);
    if (base > 0 && a > base && b > base) return greater;
    /* A time of zero or less stands for one that has not been set. */
    if (less_is_better(name)) return a > 0 && b > 0 ? -greater : greater;
    return a < base && b < base ? -greater : greater;
}
