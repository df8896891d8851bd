/* The three forms of a BMFont file. No packaged library reads them. */
#include "base/serialize.h"
#include "common/regex.h"
#include "import/font/bmfont.h"

#include <libxml/parser.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MOST_BYTES = 32 << 20 };

/* Windows' character sets, which the text forms give by name and the binary one by number. */
static const struct {
    const char *name;
    uint32_t number;
    const char *encoding;
} charsets[] = {{"ANSI", 0, "CP1252"},      {"GREEK", 161, "CP1253"},
                {"TURKISH", 162, "CP1254"}, {"BALTIC", 186, "CP1257"},
                {"RUSSIAN", 204, "CP1251"}, {"EASTEUROPE", 238, "CP1250"}};

/* A line of the text form, or an element of XML. */
typedef struct tag {
    const char *path;
    long line;
    const char *name, *const *keys, *const *values;
    GError **error;
} tag;

static const char *text_of(const tag *at, const char *key) {
    for (int i = 0; at->keys[i]; i++)
        if (g_ascii_strcasecmp(at->keys[i], key) == 0) return at->values[i];
    return NULL;
}

/* Some tools write fractions. */
static bool get_number(const tag *at, const char *key, int32_t *number) {
    const char *text = text_of(at, key);
    char *end = NULL;
    double value = text ? g_ascii_strtod(text, &end) : *number;
    if ((text && (end == text || *end)) || !(value > -INT32_MAX && value < INT32_MAX))
        return mistake(at->error, at->path, at->line, "%s is not a number; export the font again",
                       key);
    *number = (int32_t)(value + (value < 0 ? -0.5 : 0.5));
    return true;
}

static bool read_char(bmfont *font, const tag *at) {
    bmfont_char c = {.id = -1, .line = at->line};
    bool read = get_number(at, "id", &c.id) && get_number(at, "x", &c.x) &&
                get_number(at, "y", &c.y) && get_number(at, "width", &c.width) &&
                get_number(at, "height", &c.height) && get_number(at, "xoffset", &c.xoffset) &&
                get_number(at, "yoffset", &c.yoffset) && get_number(at, "xadvance", &c.xadvance) &&
                get_number(at, "page", &c.page) && get_number(at, "chnl", &c.chnl);
    g_array_append_val(font->chars, c);
    return read;
}

static bool read_page(bmfont *font, const tag *at) {
    int32_t id = 0;
    if (!get_number(at, "id", &id)) return false;
    if (id < 0 || id >= BMFONT_MAX_PAGES)
        return mistake(at->error, at->path, at->line,
                       "this is past the limit of %d pages; use larger ones", BMFONT_MAX_PAGES);
    g_free(font->pages[id]);
    font->pages[id] = g_strdup(text_of(at, "file"));
    return true;
}

static bool read_tag(bmfont *font, const tag *at) {
    if (strcmp(at->name, "char") == 0) return read_char(font, at);
    if (strcmp(at->name, "page") == 0) return read_page(font, at);
    if (strcmp(at->name, "common") == 0)
        return get_number(at, "lineHeight", &font->line_height) &&
               get_number(at, "base", &font->base) && get_number(at, "packed", &font->packed);
    if (strcmp(at->name, "info") == 0) {
        for (size_t i = 0; i < G_N_ELEMENTS(charsets); i++)
            if (g_strcmp0(text_of(at, "charset"), charsets[i].name) == 0 &&
                g_strcmp0(text_of(at, "unicode"), "1") != 0)
                font->encoding = charsets[i].encoding;
    } else if (strcmp(at->name, "kerning") == 0) {
        bmfont_kerning pair = {0};
        if (!get_number(at, "first", &pair.first) || !get_number(at, "second", &pair.second) ||
            !get_number(at, "amount", &pair.amount))
            return false;
        g_array_append_val(font->kernings, pair);
    }
    return true;
}

/* Ends the word at `*at` with a zero, moves past it, and gives it. A quote ends a quoted one only
 * before a space, since tools write letter=""" for the quote itself. */
static char *take_word(char **at, const char *ends) {
    bool quoted = **at == '"';
    char *word = *at + quoted, *end = word + (quoted ? 0 : strcspn(word, ends));
    while (quoted && *end && !(*end == '"' && (!end[1] || g_ascii_isspace(end[1])))) end++;
    *at = end + (*end != '\0');
    *end = '\0';
    *at += strspn(*at, " \t");
    return word;
}

static bool parse_text(bmfont *font, const char *path, char *text, GError **error) {
    enum { MOST_KEYS = 32 };
    for (long line = 1; *text; line++) {
        char *at = text, *end = text + strcspn(text, "\r\n");
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
        at += strspn(at, " \t");
        const char *keys[MOST_KEYS + 1] = {0}, *values[MOST_KEYS + 1] = {0};
        tag found = {path, line, take_word(&at, " \t"), keys, values, error};
        for (int i = 0; *at && i < MOST_KEYS; i++) {
            keys[i] = take_word(&at, "=");
            values[i] = take_word(&at, " \t");
        }
        if (!read_tag(font, &found)) return false;
    }
    return true;
}

static bool read_elements(bmfont *font, const char *path, const xmlNode *node, GError **error) {
    bool read = true;
    for (; read && node; node = node->next) {
        if (node->type != XML_ELEMENT_NODE) continue;
        g_autoptr(GPtrArray) keys = g_ptr_array_new();
        g_autoptr(GPtrArray) values = g_ptr_array_new();
        for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
            const xmlChar *value = attribute->children ? attribute->children->content : NULL;
            g_ptr_array_add(keys, (void *)attribute->name);
            g_ptr_array_add(values, value ? (void *)value : "");
        }
        g_ptr_array_add(keys, NULL);
        tag found = {path,
                     xmlGetLineNo(node),
                     (const char *)node->name,
                     (const char *const *)keys->pdata,
                     (const char *const *)values->pdata,
                     error};
        read = read_tag(font, &found) && read_elements(font, path, node->children, error);
    }
    return read;
}

/* Several tools write letter="<" and letter="&", which is not XML. Nothing needs it. */
static bool parse_xml(bmfont *font, const char *path, const char *text, GError **error) {
    g_autoptr(GRegex) letters =
        g_regex_new(" letter=\"([^\"]*|\")\"(?=[ />])", REGEX_BYTES, 0, NULL);
    g_autofree char *clean = g_regex_replace_literal(letters, text, -1, 0, "", 0, NULL);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    xmlDoc *document = xmlCtxtReadDoc(parser, (const xmlChar *)(clean ? clean : text), NULL, NULL,
                                      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                                          XML_PARSE_BIG_LINES);
    const xmlError *cause = xmlCtxtGetLastError(parser);
    bool read = document ? read_elements(font, path, xmlDocGetRootElement(document), error)
                         : mistake(error, path, cause ? cause->line : 0,
                                   "this is not XML; export the font again");
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    return read;
}

static int32_t read_field(ph_reader *block, size_t size) {
    return (int32_t)ph_read_unsigned(block, size);
}

static void read_binary_char(bmfont *font, ph_reader *block) {
    bmfont_char c = {.id = read_field(block, 4)};
    int32_t *const sizes[] = {&c.x, &c.y, &c.width, &c.height};
    int32_t *const moves[] = {&c.xoffset, &c.yoffset, &c.xadvance};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) *sizes[i] = read_field(block, 2);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) *moves[i] = (int16_t)read_field(block, 2);
    c.page = read_field(block, 1);
    c.chnl = read_field(block, 1);
    g_array_append_val(font->chars, c);
}

/* The specification numbers a byte's bits from the top. Some tools take them from the bottom. */
static bool read_block(bmfont *font, uint32_t type, ph_reader block) {
    enum { INFO = 1, COMMON, PAGES, CHARS, KERNINGS, UNICODE_BITS = 0x42, PACKED_BITS = 0x81 };
    if (type == INFO) {
        bool is_unicode = read_field(&block, 3) >> 16 & UNICODE_BITS;
        uint32_t charset = ph_read_unsigned(&block, 1);
        for (size_t i = 0; !is_unicode && i < G_N_ELEMENTS(charsets); i++)
            if (charsets[i].number == charset) font->encoding = charsets[i].encoding;
    } else if (type == COMMON) {
        font->line_height = read_field(&block, 2);
        font->base = read_field(&block, 2);
        read_field(&block, 4); /* the pages' size */
        font->packed = read_field(&block, 3) >> 16 & PACKED_BITS;
    }
    for (int page = 0; type == PAGES && block.at < block.end && page < BMFONT_MAX_PAGES; page++) {
        g_free(font->pages[page]);
        font->pages[page] =
            g_strndup((const char *)block.at,
                      strnlen((const char *)block.at, (size_t)(block.end - block.at)));
        block.at = MIN(block.at + strlen(font->pages[page]), block.end - 1) + 1;
    }
    while (type == CHARS && block.at < block.end && !block.failed) read_binary_char(font, &block);
    while (type == KERNINGS && block.at < block.end && !block.failed) {
        bmfont_kerning pair = {.first = read_field(&block, 4)};
        pair.second = read_field(&block, 4);
        pair.amount = (int16_t)read_field(&block, 2);
        g_array_append_val(font->kernings, pair);
    }
    return !block.failed;
}

static bool parse_binary(bmfont *font, const char *path, ph_reader file, GError **error) {
    enum { VERSION = 3 };
    if (ph_read_unsigned(&file, 4) >> 24 != VERSION)
        return mistake(
            error, path, 0,
            "this is not version %d of BMFont's binary form; export it again, or as text", VERSION);
    while (file.at < file.end) {
        uint32_t type = ph_read_unsigned(&file, 1), size = ph_read_unsigned(&file, 4);
        if (file.failed || size > (size_t)(file.end - file.at) ||
            !read_block(font, type, ph_reader_of(file.at, size)))
            return mistake(error, path, 0, "the file is cut short; export the font again");
        file.at += size;
    }
    return true;
}

static bool parse(bmfont *font, const char *path, const char *data, size_t size, GError **error) {
    if (size > MOST_BYTES)
        return mistake(error, path, 0,
                       "the file is past the limit of %d MiB; export fewer characters",
                       MOST_BYTES >> 20);
    g_autofree char *text = g_strndup(size ? data : "", size);
    if (g_str_has_prefix(text, "BMF"))
        return parse_binary(font, path, ph_reader_of(data, size), error);
    char *start = text + (g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
    const char *first = start + strspn(start, " \t\r\n");
    return *first == '<' ? parse_xml(font, path, first, error)
                         : parse_text(font, path, start, error);
}

bmfont *bmfont_parse(const char *path, GBytes *bytes, GError **error) {
    bmfont *font = g_new0(bmfont, 1);
    font->chars = g_array_new(false, false, sizeof(bmfont_char));
    font->kernings = g_array_new(false, false, sizeof(bmfont_kerning));
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (parse(font, path, data, size, error) &&
        ((font->chars->len && font->line_height > 0) ||
         mistake(error, path, 0,
                 "this is not a BMFont with characters; export it as text, XML or binary")))
        return font;
    bmfont_free(font);
    return NULL;
}

void bmfont_free(bmfont *font) {
    for (int i = 0; i < BMFONT_MAX_PAGES; i++) g_free(font->pages[i]);
    g_array_unref(font->chars);
    g_array_unref(font->kernings);
    g_free(font);
}
