/* The comments give the numbers that the annex has for its rules. */
#include "gfx/line_break.h"

#define OF(name) (1U << PH_BREAK_##name)
#define ANY UINT32_MAX
#define OPENING (OF(OPEN) | OF(WIDE_OPEN))
#define AFFIX (OF(PREFIX) | OF(POSTFIX))

/* 11 and 13: no line starts with one of these, even after a space. */
static const uint32_t never_first = OF(WORD_JOINER) | OF(CLOSE) | OF(CLOSE_PARENTHESIS) |
                                    OF(EXCLAMATION) | OF(SEPARATOR) | OF(SLASH);

/* 12a, 19, 21 and 22: these stay with the character before them. */
static const uint32_t trailing =
    OF(GLUE) | OF(QUOTE) | OF(AFTER) | OF(SOFT_HYPHEN) | OF(HYPHEN) | OF(NONSTARTER) | OF(ELLIPSIS);

/* 14 to 17: what each class stays with, even across spaces. */
static const uint32_t joins_across_spaces[PH_BREAK_CLASSES] = {
    [PH_BREAK_OPEN] = ANY,
    [PH_BREAK_WIDE_OPEN] = ANY,
    [PH_BREAK_QUOTE] = OPENING,
    [PH_BREAK_CLOSE] = OF(NONSTARTER),
    [PH_BREAK_CLOSE_PARENTHESIS] = OF(NONSTARTER),
    [PH_BREAK_DASH] = OF(DASH),
};

/* 11, 12, 19, 21 and 23 to 30: what each class stays with when no space comes between. */
static const uint32_t joins[PH_BREAK_CLASSES] = {
    [PH_BREAK_WORD_JOINER] = ANY,
    [PH_BREAK_GLUE] = ANY,
    [PH_BREAK_QUOTE] = ANY,
    [PH_BREAK_BEFORE] = ANY,
    [PH_BREAK_LETTER] = OF(LETTER) | OF(DIGIT) | AFFIX | OF(OPEN),
    [PH_BREAK_DIGIT] = OF(LETTER) | OF(DIGIT) | AFFIX | OF(OPEN),
    [PH_BREAK_IDEOGRAPH] = OF(POSTFIX),
    [PH_BREAK_PREFIX] = OF(LETTER) | OF(DIGIT) | OPENING | OF(IDEOGRAPH),
    [PH_BREAK_POSTFIX] = OF(LETTER) | OF(DIGIT) | OPENING,
    [PH_BREAK_CLOSE] = AFFIX,
    [PH_BREAK_CLOSE_PARENTHESIS] = OF(LETTER) | OF(DIGIT) | AFFIX,
    [PH_BREAK_SEPARATOR] = OF(LETTER) | OF(DIGIT),
    [PH_BREAK_HYPHEN] = OF(DIGIT),
    [PH_BREAK_SLASH] = OF(DIGIT),
};

static bool stay_together(ph_break_class before, bool spaced, ph_break_class next) {
    uint32_t bit = 1U << next;
    if (before == PH_BREAK_ZERO_WIDTH_SPACE) return false; /* 8 */
    if (bit & (never_first | joins_across_spaces[before])) return true;
    if (spaced) return false; /* 18 */
    if (next == PH_BREAK_GLUE && 1U << before & (OF(AFTER) | OF(SOFT_HYPHEN) | OF(HYPHEN)))
        return false;
    return bit & (trailing | joins[before]);
}

bool ph_line_may_break(ph_line_breaker *breaker, ph_break_class next) {
    ph_line_breaker was = *breaker;
    breaker->after_joiner = next == PH_BREAK_JOINER;
    breaker->after_space = next == PH_BREAK_SPACE;
    if (next == PH_BREAK_SPACE) return false; /* 7 */
    if (next == PH_BREAK_MARK || next == PH_BREAK_JOINER) {
        /* 9 and 10: a mark is part of the character before it, or else counts as a letter. */
        if (was.started && !was.after_space && was.before != PH_BREAK_ZERO_WIDTH_SPACE)
            return false;
        next = PH_BREAK_LETTER;
    }
    breaker->before = (uint8_t)next;
    breaker->started = true;
    return was.started && !was.after_joiner && next != PH_BREAK_ZERO_WIDTH_SPACE &&
           !stay_together(was.before, was.after_space, next);
}
