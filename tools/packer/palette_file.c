#include "common/regex.h"
#include "common/source.h"
#include "packer/files.h"
#include "packer/palette.h"

#include <string.h>

static bool add_picture(color_tally *palette, const char *path, GError **error) {
    g_autoptr(rgba_picture) picture = picture_load(path, error);
    for (int y = 0; picture && y < picture->height && palette->count < PH_SLOTS; y++)
        for (int x = 0; x < picture->width; x++) {
            rgba pixel = picture_row(picture, y)[x];
            if (pixel.a) tally_add(palette, (uint32_t)(pixel.r << 16 | pixel.g << 8 | pixel.b), 1);
        }
    return picture;
}

static uint32_t group_number(const GMatchInfo *match, int group, guint base) {
    g_autofree char *digits = g_match_info_fetch(match, group);
    return digits ? (uint32_t)g_ascii_strtoull(digits, NULL, base) : 0;
}

/* GIMP's and JASC's palettes have a line of three numbers for a colour, and .hex files RRGGBB. */
static bool add_text(color_tally *palette, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    if (!bytes) return false;
    g_autoptr(GRegex) color =
        g_regex_new("^(?:\\xef\\xbb\\xbf)?[ \\t]*(?:([0-9]{1,3})[ \\t,]+([0-9]{1,3})[ \\t,]+"
                    "([0-9]{1,3})\\b|#?([0-9a-f]{6})[ \\t]*$)",
                    REGEX_BYTES | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    g_autoptr(GMatchInfo) match = NULL;
    if (size == 0 || !g_regex_match_full(color, text, (gssize)size, 0, 0, &match, NULL))
        return mistake(error, path, 0,
                       "there are no colours here; give a picture, or a .gpl, .pal or .hex file "
                       "saved as UTF-8 text");
    for (; g_match_info_matches(match) && palette->count < PH_SLOTS;
         g_match_info_next(match, NULL)) {
        uint32_t red = group_number(match, 1, 10), green = group_number(match, 2, 10);
        uint32_t blue = group_number(match, 3, 10);
        if ((red | green | blue) > 255)
            return mistake(error, path, 0, "%u %u %u is not a colour; use numbers up to 255", red,
                           green, blue);
        tally_add(palette, red << 16 | green << 8 | blue | group_number(match, 4, 16), 1);
    }
    return true;
}

color_tally *palette_load(const char *path, GError **error) {
    g_autoptr(color_tally) palette = palette_new();
    if (!(FILE_ENDS_IN(path, PICTURE_ENDINGS) ? add_picture : add_text)(palette, path, error))
        return NULL;
    if (palette->count < PH_SLOTS) return g_steal_pointer(&palette);
    mistake(error, path, 0, "the palette is past the limit of %d colours; remove some",
            PH_SLOTS - PH_FIRST_ART_SLOT);
    return NULL;
}
