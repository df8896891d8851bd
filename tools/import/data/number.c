#include "import/data/number.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { LONGEST = 64, MINUS_SIGN = 0x2212, EN_DASH = 0x2013, CURLY_APOSTROPHE = 0x2019 };
enum { FULLWIDTH_START = 0xff01, FULLWIDTH_END = 0xff5e };

/* Drops currency signs and outer spaces. Any other mark between thousands becomes a space. */
static void make_ascii(const char *text, char *plain) {
    char *to = plain;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_type(character) == G_UNICODE_CURRENCY_SYMBOL) continue;
        if (character >= FULLWIDTH_START && character <= FULLWIDTH_END)
            character -= FULLWIDTH_START - '!';
        if (character == MINUS_SIGN || character == EN_DASH) character = '-';
        if (g_unichar_isspace(character) || character == '\'' || character == CURLY_APOSTROPHE)
            character = ' ';
        *to++ = (char)(character < 0x80 ? character : '?');
    }
    *to = '\0';
    g_strstrip(plain);
}

static size_t digits_at(const char *text) {
    return strspn(text, "0123456789");
}

/* Copies the digits before any decimal mark, without the marks between thousands. */
static const char *copy_whole_part(const char *at, char decimal, GString *plain) {
    size_t count = digits_at(at);
    g_string_append_len(plain, at, (gssize)count);
    at += count;
    char mark = *at;
    if (count < 1 || count > 3 || !mark || !strchr(" ,.", mark) || mark == decimal) return at;
    for (; *at == mark && digits_at(at + 1) == 3; at += 4) g_string_append_len(plain, at + 1, 3);
    return at;
}

/* The comma or point that starts the fraction, 0 for none, or '?' if that cannot be told. */
static char decimal_mark_in(const char *digits, char likely, bool wanted_whole) {
    const char *first = strpbrk(digits, ",."), *last = first;
    for (const char *next = first; next; next = strpbrk(next + 1, ",.")) last = next;
    if (!first || (first != last && *first == *last)) return 0;
    size_t before = (size_t)(first - digits);
    bool may_group = likely && first == last && before >= 1 && before <= 3 && *digits != '0' &&
                     digits_at(last + 1) == 3 && !last[4];
    if (!may_group || (*last == likely && !wanted_whole)) return *last;
    return *last != likely && wanted_whole ? 0 : '?';
}

static number_verdict read_unsigned(const char *at, char likely, bool wanted_whole,
                                    data_number *number) {
    g_autoptr(GString) plain = g_string_new(NULL);
    bool is_hex = g_ascii_strncasecmp(at, "0x", 2) == 0;
    char decimal = decimal_mark_in(at, likely, wanted_whole), *end = NULL;
    if (decimal == '?') return NUMBER_AMBIGUOUS;
    const char *rest = is_hex ? at + 2 : copy_whole_part(at, decimal, plain);
    g_string_append(plain, rest);
    g_strdelimit(plain->str, ",", '.');
    number->is_whole = g_ascii_string_to_unsigned(plain->str, is_hex ? 16 : 10, 0, G_MAXUINT64,
                                                  &number->magnitude, NULL);
    number->value = (double)number->magnitude;
    if (number->is_whole) return NUMBER_READ;
    if (is_hex || plain->str[strspn(plain->str, "0123456789.eE+-")] || strspn(at, "+-"))
        return NUMBER_INVALID;
    number->value = g_ascii_strtod(plain->str, &end);
    return end > plain->str && !*end && isfinite(number->value) ? NUMBER_READ : NUMBER_INVALID;
}

number_verdict number_read(const char *text, char decimal_mark, bool wanted_whole,
                           data_number *number) {
    char plain[LONGEST + 1], *start = plain;
    *number = (data_number){0};
    if (strlen(text) > LONGEST) return NUMBER_INVALID;
    make_ascii(text, plain);
    bool in_brackets = *start == '(' && g_str_has_suffix(start, ")");
    bool negative = in_brackets || *start == '-', percent = g_str_has_suffix(start, "%");
    if (in_brackets || percent) start[strlen(start) - 1] = '\0';
    start += negative || *start == '+';
    number_verdict verdict = read_unsigned(g_strstrip(start), decimal_mark, wanted_whole, number);
    /* In a field of whole numbers, 25% is 25. */
    if (percent && !wanted_whole) *number = (data_number){.value = number->value / 100};
    if (!number->is_whole && number->value < 0x1p53 && number->value == floor(number->value))
        *number = (data_number){number->value, true, (uint64_t)number->value};
    if (negative) number->value = -number->value;
    return verdict;
}
