#include <phosphor/log.h>

#define STB_SPRINTF_IMPLEMENTATION
#define STB_SPRINTF_NOFLOAT
#define STB_SPRINTF_NOUNALIGNED
#define STB_SPRINTF_DECORATE(name) ph_stb_##name
#include <stb_sprintf.h>

/* Drops the last character of `length` bytes of UTF-8 if only part of it is there. */
static void drop_cut_character(char *text, size_t length) {
    size_t start = length;
    while (start > 0 && ((uint8_t)text[start - 1] & 0xc0) == 0x80) start--;
    if (start == 0) return;
    uint8_t lead = (uint8_t)text[--start];
    size_t whole = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    if (length - start < whole) text[start] = '\0';
}

char *ph_format_list(char *buffer, size_t size, const char *format, va_list arguments) {
    if (size == 0) return buffer;
    int room = size > INT32_MAX ? INT32_MAX : (int)size;
    if (ph_stb_vsnprintf(buffer, room, format, arguments) >= room)
        drop_cut_character(buffer, (size_t)room - 1);
    return buffer;
}

char *ph_format(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ph_format_list(buffer, size, format, arguments);
    va_end(arguments);
    return buffer;
}

ph_number_text ph_fix_text(ph_fix value, int decimals) {
    decimals = ph_clamp(decimals, 0, 5);
    uint64_t unit = 1, size = (uint64_t)(value < 0 ? -(int64_t)value : value);
    for (int place = 0; place < decimals; place++) unit *= 10;
    uint64_t scaled = (size * unit + PH_ONE / 2) / PH_ONE;
    const char *sign = value < 0 && scaled > 0 ? "-" : "";
    unsigned whole = (unsigned)(scaled / unit), fraction = (unsigned)(scaled % unit);
    ph_number_text number;
    if (decimals == 0)
        ph_format(number.text, sizeof number.text, "%s%u", sign, whole);
    else
        ph_format(number.text, sizeof number.text, "%s%u.%0*u", sign, whole, decimals, fraction);
    return number;
}
