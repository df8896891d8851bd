/* Fonts that are made in memory, for the tests and the fuzzer. */
#ifndef TESTS_IMPORT_FONT_SAMPLES_H
#define TESTS_IMPORT_FONT_SAMPLES_H

#include "samples.h"

/* One font in each of BMFont's forms. Its page is SAMPLE_PAGE, 4 pixels wide. */

#define SAMPLE_PAGE                                                                                \
    "a.aa"                                                                                         \
    "aa.a"

#define SAMPLE_BMFONT_TEXT                                                                         \
    "\xef\xbb\xbfinfo face=\"A \"b\" size=-8 charset=\"ANSI\" unicode=0 padding=0,0,0,0\r\n"       \
    "common lineHeight=9 base=7 scaleW=4 scaleH=2 pages=1 packed=0\r\n"                            \
    "page id=0 file=\"C:\\My Fonts\\a page.png\"\r\nchars count=3\r\n"                             \
    "char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0\r\n"                \
    "char id=76   letter=\"\"\" x=0 y=0 width=2 height=2 xoffset=-1 yoffset=3 xadvance=5\r\n"      \
    "char id=128 x=2 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3.0 page=0 chnl=15\r\n"     \
    "kernings count=1\r\nkerning first=76 second=128 amount=-2\r\n"

#define SAMPLE_BMFONT_XML                                                                          \
    "<?xml version=\"1.0\"?>\n<font><info face=\"A\" charset=\"\" unicode=\"1\"/>\n"               \
    "<common lineHeight=\"9\" base=\"7\"/><pages><page id=\"0\" file=\"a page.png\"/></pages>\n"   \
    "<chars><char id=\"76\" x=\"0\" y=\"0\" width=\"2\" height=\"2\" xoffset=\"-1\" "              \
    "yoffset=\"3\" xadvance=\"5\" letter=\"<\"/>\n"                                                \
    "<char id='8364' x='2' y='0' width='2' height='2' xadvance='3'/></chars>\n"                    \
    "<kernings><kerning first=\"76\" second=\"8364\" amount=\"-2\"/></kernings></font>\n"

static inline GBytes *sample_bmfont_binary(void) {
    static const char page[] = "a page.png";
    GByteArray *file = g_byte_array_new();
    put(file, "1111", 'B', 'M', 'F', 3);
    put(file, "1421___________1_", 1, 16, 8, 0x40, 'A');
    put(file, "1422222_____", 2, 15, 9, 7, 4, 2, 1);
    put(file, "14", 3, (int)sizeof page);
    g_byte_array_append(file, (const uint8_t *)page, sizeof page);
    put(file, "14", 4, 40);
    put(file, "4222222211", 'L', 0, 0, 2, 2, -1, 3, 5, 0, 15);
    put(file, "4222222211", 0x20ac, 2, 0, 2, 2, 0, 0, 3, 0, 15);
    put(file, "14442", 5, 10, 'L', 0x20ac, -2);
    return g_byte_array_free_to_bytes(file);
}

static inline void put_words(GByteArray *to, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++) put(to, "11", words[i] >> 8, words[i]);
}
#define PUT_WORDS(to, ...)                                                                         \
    put_words(to, (const int[]){__VA_ARGS__}, G_N_ELEMENTS(((const int[]){__VA_ARGS__})))

/** A TrueType font of 1,024 units to the em, whose one letter is an L of square pixels: 5 high, 3
 *  wide, and `pixel` units a side. Its edges are `bulge` units further out. It advances 4 pixels,
 *  and two of it are kerned by -1. */
static inline GBytes *sample_pixel_font(int pixel, int bulge) {
    static const char tags[] = "cmapglyfheadhheahmtxkernlocamaxp";
    enum { CMAP, GLYF, HEAD, HHEA, HMTX, KERN, LOCA, MAXP, TABLES };
    GByteArray *tables[TABLES], *file = g_byte_array_new();
    for (int i = 0; i < TABLES; i++) tables[i] = g_byte_array_new();
    int p = pixel, b = bulge;
    PUT_WORDS(tables[CMAP], 0, 1, 3, 1, 0, 12, 6, 12, 0, 'L', 1, 1);
    PUT_WORDS(tables[GLYF], 1, -b, -b, 3 * p + b, 5 * p + b, 5, 0, 0x101, 0x101, 0x101, /* x: */ -b,
              0, p + 2 * b, 0, 2 * p, 0, /* y: */ -b, 5 * p + 2 * b, 0, -4 * p, 0, -p - 2 * b);
    PUT_WORDS(tables[HEAD], 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1024, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
              3 * p, 5 * p, 0, 1, 2, 0, 0);
    PUT_WORDS(tables[HHEA], 1, 0, 6 * p, -p, 0, 4 * p, 0, 0, 3 * p, 1, 0, 0, 0, 0, 0, 0, 0, 2);
    PUT_WORDS(tables[HMTX], 4 * p, 0, 4 * p, -b);
    PUT_WORDS(tables[KERN], 0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 1, -p);
    PUT_WORDS(tables[LOCA], 0, 0, (int)tables[GLYF]->len / 2);
    PUT_WORDS(tables[MAXP], 1, 0, 2, 6, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
    PUT_WORDS(file, 1, 0, TABLES, 128, 3, 0);
    for (int i = 0, at = 12 + 16 * TABLES; i < TABLES; at += (int)tables[i++]->len) {
        g_byte_array_append(file, (const uint8_t *)tags + 4 * (size_t)i, 4);
        PUT_WORDS(file, 0, 0, 0, at, 0, (int)tables[i]->len);
    }
    for (int i = 0; i < TABLES; i++) {
        g_byte_array_append(file, tables[i]->data, tables[i]->len);
        g_byte_array_unref(tables[i]);
    }
    return g_byte_array_free_to_bytes(file);
}

#endif
