#include "packer/code/skim.h"

#include "common/intern.h"
#include "common/regex.h"
#include "common/source.h"
#include "common/spelling.h"
#include "packer/code/parse.h"

#include <string.h>

static bool is_one_of(const char *word, const char *pattern) {
    return g_regex_match_simple(pattern, word, G_REGEX_ANCHORED | REGEX_BYTES, 0);
}

static void note_string(code_unit *unit, const char *quoted, const char *call) {
    g_autofree char *inside = g_strndup(quoted + 1, strlen(quoted) - 2);
    g_autofree char *text = g_strcompress(inside);
    if (!g_utf8_validate(text, -1, NULL)) return;
    g_array_append_vals(unit->texts, &(unit_text){.text = text_intern(text)}, 1);
    g_autofree char *name = strcmp(call, "ph_id_of") == 0 ? spelling_of("", text) : NULL;
    if (name) g_ptr_array_add(unit->mentions, g_strdup(name + 1));
    g_ptr_array_add(unit->strings, g_steal_pointer(&text));
}

static void note_word(code_unit *unit, const char *word, const char *before, const char *path) {
    const uint32_t gray = 0x404040, rgb = (uint32_t)g_ascii_strtoull(word, NULL, 0) & 0xffffff;
    if (is_generated_name(word)) g_ptr_array_add(unit->mentions, g_strdup(word));
    if (g_str_has_prefix(word, "PH_BLEND_")) unit->blend_modes = ~0U;
    if (g_str_has_suffix(word, "ambient")) g_array_append_val(unit->ambient_colors, gray);
    if (strcmp(before, "PH_RGB") == 0 && g_ascii_isdigit(*word)) {
        g_array_append_val(unit->colors, rgb);
        g_ptr_array_add(unit->color_lines, g_strdup(path));
    }
    if (g_ascii_strncasecmp(word, "ph_", strlen("ph_")) != 0 && *word != 'D') return;
    unit->takes_typing |= is_one_of(word, "ph_typed|ph_text_field");
    if (is_one_of(word, "DATA_|PH_DATA|ph_data_"))
        g_array_append_vals(unit->readings, &(unit_reading){.data = text_intern(word)}, 1);
}

void skim_file(code_unit *unit, const char *path) {
    g_autoptr(GBytes) bytes = source_read(path, NULL);
    if (!bytes || g_bytes_get_size(bytes) == 0) return;
    /* A comment, a character, a string, a word, or a brace. */
    g_autoptr(GRegex) tokens =
        g_regex_new("//.*|/\\*(?s:.*?)\\*/|'(?:\\\\.|[^'\\\\\\n])++'|\"(?:\\\\.|[^\"\\\\\\n])*+\"|"
                    "\\w+|[{}]",
                    REGEX_BYTES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match_full(tokens, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), 0, 0,
                       &match, NULL);
    const char *before = "", *second_before = "";
    for (bool in_enum = false; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *token = g_match_info_fetch(match, 0);
        if (*token == '/' || *token == '\'') continue;
        if (*token == '"') {
            note_string(unit, token, before);
        } else if (*token == '{' || *token == '}') {
            /* No field can have an enum that has no name. */
            in_enum = *token == '{' &&
                      (strcmp(second_before, "enum") == 0 ||
                       (strcmp(before, "enum") == 0 && strcmp(second_before, "typedef") == 0));
        } else {
            note_word(unit, token, before, path);
            unit_enumerator member = {text_intern(SKIM_ENUM), text_intern(token), 0};
            if (in_enum) g_array_append_val(unit->enumerators, member);
        }
        second_before = before;
        before = text_intern(token);
    }
}
