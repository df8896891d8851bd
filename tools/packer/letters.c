#include "packer/letters.h"

#include "gfx/font.h"
#include "import/language/pattern.h"

#include <string.h>

struct letter_set {
    GTree *characters;
};

static int compare_characters(const void *a, const void *b) {
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

letter_set *letters_new(void) {
    return g_memdup2(&(letter_set){g_tree_new(compare_characters)}, sizeof(letter_set));
}

void letters_free(letter_set *letters) {
    g_tree_unref(letters->characters);
    g_free(letters);
}

/* Gives 0 for bytes that are not UTF-8. */
static uint32_t next_character(const char **text) {
    if ((uint8_t) * *text < PH_ASCII) return (uint8_t) * (*text)++;
    uint32_t character = ph_read_wide_character(text);
    return character != PH_REPLACEMENT_CHARACTER && g_unichar_validate(character) ? character : 0;
}

static void add_character(letter_set *letters, uint32_t character) {
    g_tree_insert(letters->characters, GUINT_TO_POINTER(character), NULL);
}

void letters_add(letter_set *letters, const char *text) {
    while (*text) {
        uint32_t character = next_character(&text);
        if (character >= PH_ASCII) add_character(letters, character);
    }
}

void letters_add_typed(letter_set *letters) {
    static const uint32_t ranges[][2] = {{0xa1, 0x17f},  {0x218, 0x21b}, {0x386, 0x3ce},
                                         {0x400, 0x45f}, {0x490, 0x491}, {0x20ac, 0x20ac}};
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++)
        for (uint32_t character = ranges[i][0]; character <= ranges[i][1]; character++)
            add_character(letters, character);
}

char *letters_past_ascii(const letter_set *letters) {
    GString *text = g_string_new(NULL);
    for (GTreeNode *node = g_tree_node_first(letters->characters); node;
         node = g_tree_node_next(node))
        g_string_append_unichar(text, GPOINTER_TO_UINT(g_tree_node_key(node)));
    return g_string_free(text, false);
}

typedef struct checked_font {
    const asset *file; /* NULL for the built-in one */
    ph_font font;
    bool takes_any; /* It may draw a text whose font the tool cannot tell. */
    letter_set *lacking;
    const char *first_file;
    uint32_t first_line;
} checked_font;

typedef struct checker {
    name_table *names;
    GArray *fonts; /* of checked_font */
} checker;

static void check_in(checked_font *font, unit_text text, uint32_t least) {
    while (*text.text) {
        uint32_t character = next_character(&text.text);
        if (character < least || !ph_character_is_visible(character) ||
            ph_font_glyph(&font->font, character))
            continue;
        add_character(font->lacking, character);
        if (font->first_file) continue;
        font->first_file = text.file;
        font->first_line = text.line;
    }
}

static bool is_font_of(const checker *state, const checked_font *font, const char *name) {
    return name && (*name ? font->file && font->file == names_find(state->names, "FONT", name)
                          : !font->file);
}

/* Much ASCII is never drawn, and many fonts have only capitals, so ASCII counts only in a text
 * whose font is known. */
static void check_text(const checker *state, unit_text text) {
    bool known = text.font && (!*text.font || names_find(state->names, "FONT", text.font));
    for (guint i = 0; i < state->fonts->len; i++) {
        checked_font *font = &g_array_index(state->fonts, checked_font, i);
        if (known ? is_font_of(state, font, text.font) : font->takes_any)
            check_in(font, text, text.font ? 0 : PH_ASCII);
    }
}

/* Whether the C is seen to draw in the font a text that has `part` in it. */
static bool draws(const checker *state, const checked_font *font, const game_code *code,
                  const char *part) {
    for (guint i = 0; i < code->texts->len; i++) {
        const unit_text *text = &g_array_index(code->texts, unit_text, i);
        if (text->file && strstr(text->text, part) && is_font_of(state, font, text->font))
            return true;
    }
    return false;
}

/* Where one font is seen to draw "%s", another that draws only literals is a font for headings. */
static void find_heading_fonts(const checker *state, const game_code *code) {
    bool any_draws_all = false;
    for (guint i = 0; i < state->fonts->len; i++)
        any_draws_all |= draws(state, &g_array_index(state->fonts, checked_font, i), code, "%s");
    for (guint i = 0; any_draws_all && i < state->fonts->len; i++) {
        checked_font *font = &g_array_index(state->fonts, checked_font, i);
        if (draws(state, font, code, "") && !is_font_of(state, font, code->menu_font))
            font->takes_any = draws(state, font, code, "%s");
    }
}

static GArray *fonts_of(const GPtrArray *assets) {
    GArray *fonts = g_array_new(false, true, sizeof(checked_font));
    checked_font built_in = {.takes_any = true, .lacking = letters_new()};
    for (guint i = 0; i < assets->len; i++) {
        const asset *file = assets->pdata[i];
        if (file->kind != ASSET_FONT || !file->used) continue;
        const ph_font_header *header =
            g_bytes_get_data(g_array_index(file->finished->chunks, finished_chunk, 0).bytes, NULL);
        checked_font found = {file,
                              {.header = *header, .glyphs = (const void *)(header + 1)},
                              .lacking = letters_new()};
        /* A font of digits or icons is not for words. */
        found.takes_any = ph_font_glyph(&found.font, 'A') || ph_font_glyph(&found.font, 'a') ||
                          found.font.glyphs[header->glyph_count - 1].character >= PH_ASCII;
        built_in.takes_any &= !found.takes_any;
        g_array_append_val(fonts, found);
    }
    ph_font_build_default(&built_in.font);
    return g_array_append_val(fonts, built_in);
}

static char *warning_of(const checked_font *font) {
    enum { MOST_NAMED = 40 };
    GString *line = g_string_new(font->first_file);
    if (font->first_line) g_string_append_printf(line, ":%u", font->first_line);
    g_string_append_printf(line, ": %s lacks", font->file ? font->file->path : "the built-in font");
    GTreeNode *node = g_tree_node_first(font->lacking->characters);
    for (int i = 0; node && i < MOST_NAMED; i++, node = g_tree_node_next(node)) {
        gunichar character = GPOINTER_TO_UINT(g_tree_node_key(node));
        g_string_append_unichar(g_string_append_c(line, ' '), character);
        g_string_append_printf(line, " (U+%04X)", character);
    }
    if (node)
        g_string_append_printf(line, " and %d more",
                               g_tree_nnodes(font->lacking->characters) - MOST_NAMED);
    g_string_append_printf(line, ", which would show as ?; %s",
                           font->file ? "use a font that has them, or name one as its fallback"
                                      : "give the text's or the menus' style a font that has them");
    return g_string_free(line, false);
}

static void check_language(const checker *state, const catalog_language *language,
                           GHashTable *fonts_by_source, const char *menu_font) {
    for (guint i = 0; i < language->entries->len; i++) {
        const catalog_entry *entry = language->entries->pdata[i];
        unit_text text = {language->header.name, entry->path, menu_font, 0};
        if (i == 0 && entry->line) check_text(state, text);
        text.font = g_hash_table_lookup(fonts_by_source, entry->source);
        text.line = (uint32_t)entry->line;
        for (char **form = entry->forms; entry->line && (text.text = *form); form++)
            check_text(state, text);
    }
}

void letters_check(const GPtrArray *assets, const game_code *code, name_table *names,
                   const message_catalog *translations, GPtrArray *warnings) {
    g_autoptr(GArray) fonts = fonts_of(assets);
    checker state = {names, fonts};
    find_heading_fonts(&state, code);
    g_autoptr(GHashTable) fonts_by_source =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < code->texts->len; i++) {
        unit_text text = g_array_index(code->texts, unit_text, i);
        char *pattern = pattern_of_source(text.text);
        if (pattern) text.text = pattern;
        /* The stock menus are the engine's doing, so only their translations are checked. */
        if (text.file) check_text(&state, text);
        if (pattern) g_hash_table_insert(fonts_by_source, pattern, (char *)text.font);
    }
    for (guint i = 0; i < translations->languages->len; i++)
        check_language(&state, translations->languages->pdata[i], fonts_by_source, code->menu_font);
    for (guint i = 0; i < fonts->len; i++) {
        checked_font *font = &g_array_index(fonts, checked_font, i);
        if (font->first_file) g_ptr_array_add(warnings, warning_of(font));
        letters_free(font->lacking);
        if (font->file) continue;
        ph_release((void *)font->font.glyphs);
        ph_release((void *)font->font.columns);
    }
}
