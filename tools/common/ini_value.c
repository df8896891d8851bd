/* The typed values of ini.h. */
#include "common/ini.h"

#include "common/suggest.h"

enum { MAX_QUOTED = 60 };

bool ini_refuse(const ini_entry *entry, GError **error, const char *advice, ...) {
    va_list arguments;
    va_start(arguments, advice);
    g_autofree char *text = g_strdup_vprintf(advice, arguments);
    va_end(arguments);
    bool cut = g_utf8_strlen(entry->value, -1) > MAX_QUOTED;
    g_autofree char *value =
        cut ? g_utf8_substring(entry->value, 0, MAX_QUOTED) : g_strdup(entry->value);
    return mistake(error, entry->file, entry->line, "%s is \"%s%s\"; %s", entry->key, value,
                   cut ? "..." : "", text);
}

/* Only plain decimals: strtod alone would take the size 0x16 for 22, and accept "nan". */
static bool take_decimal(const char **at, double *number) {
    size_t length = strspn(*at, "+-.0123456789");
    g_autofree char *digits = g_strndup(*at, length);
    char *end = NULL;
    *number = g_ascii_strtod(digits, &end);
    *at += length;
    return length > 0 && !*end;
}

static const char *past_separator(const char *at) {
    at += strspn(at, " \t");
    if (g_str_has_prefix(at, "×") || (*at && strchr(",xX", *at))) at = g_utf8_next_char(at);
    return at + strspn(at, " \t");
}

GArray *ini_numbers(const ini_entry *entry, double low, double high, bool whole, GError **error) {
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(double));
    const char *at = entry->value;
    do {
        double number = 0;
        if (!take_decimal(&at, &number) || number < low || number > high ||
            (whole && number != (double)(int64_t)number)) {
            ini_refuse(entry, error, "use %s from %.10g to %.10g",
                       whole ? "whole numbers" : "numbers", low, high);
            return NULL;
        }
        g_array_append_val(numbers, number);
        at = past_separator(at);
    } while (*at);
    return g_steal_pointer(&numbers);
}

bool ini_get_ints(const ini_section *section, const char *key, int low, int high, int *values,
                  int count, GError **error) {
    const ini_entry *entry = ini_find(section, key);
    if (!entry) return true;
    g_autoptr(GArray) numbers = ini_numbers(entry, low, high, true, NULL);
    if (!numbers || numbers->len != (guint)count)
        return count == 1 ? ini_refuse(entry, error, "give a whole number from %d to %d", low, high)
                          : ini_refuse(entry, error, "give %d whole numbers from %d to %d", count,
                                       low, high);
    for (int i = 0; i < count; i++) values[i] = (int)g_array_index(numbers, double, i);
    return true;
}

bool ini_get_int(const ini_section *section, const char *key, int low, int high, int *value,
                 GError **error) {
    return ini_get_ints(section, key, low, high, value, 1, error);
}

bool ini_get_number(const ini_section *section, const char *key, double low, double high,
                    double *value, GError **error) {
    const ini_entry *entry = ini_find(section, key);
    if (!entry) return true;
    g_autoptr(GArray) numbers = ini_numbers(entry, low, high, false, NULL);
    if (!numbers || numbers->len != 1)
        return ini_refuse(entry, error,
                          "give a number from %.10g to %.10g, with a point before any fraction",
                          low, high);
    *value = g_array_index(numbers, double, 0);
    return true;
}

bool ini_get_bool(const ini_section *section, const char *key, bool *value, GError **error) {
    const ini_entry *entry = ini_find(section, key);
    if (!entry) return true;
    int index = ini_word_index(entry->value,
                               INI_WORDS("no", "yes", "false", "true", "off", "on", "0", "1"));
    if (index < 0 || entry->value[0] == '-') return ini_refuse(entry, error, "write yes or no");
    *value = index % 2;
    return true;
}

bool ini_get_choice(const ini_section *section, const char *key, const char *const *choices,
                    int *index, GError **error) {
    const ini_entry *entry = ini_find(section, key);
    if (!entry) return true;
    int found = ini_word_index(entry->value, choices);
    if (found < 0) {
        g_autofree char *advice = suggest_advice(entry->value, choices);
        return ini_refuse(entry, error, "%s", advice);
    }
    *index = found;
    return true;
}

bool ini_get_color(const ini_section *section, const char *key, uint32_t *rgb, GError **error) {
    const ini_entry *entry = ini_find(section, key);
    if (!entry) return true;
    const char *digits = entry->value;
    digits += *digits == '#' ? 1 : g_ascii_strncasecmp(digits, "0x", 2) == 0 ? 2 : 0;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return ini_refuse(entry, error, "write a colour as #RRGGBB");
    *rgb = (uint32_t)g_ascii_strtoull(digits, NULL, 16);
    return true;
}
