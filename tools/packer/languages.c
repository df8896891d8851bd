#include "packer/languages.h"

#include "common/intern.h"
#include "packer/files.h"
#include "packer/letters.h"
#include "packer/naming.h"

void languages_note_letters(game_code *code, const char *title, const char *own_language) {
    g_autoptr(letter_set) letters = letters_new();
    g_autoptr(message_catalog) own = messages_new(own_language);
    letters_add(letters, title);
    letters_add(letters, ((catalog_language *)own->languages->pdata[0])->header.name);
    if (code->takes_typing) letters_add_typed(letters);
    g_autofree char *text = letters_past_ascii(letters);
    g_string_append(code->characters, text);
}

static bool names_an_asset(name_table *names, const asset *user, const char *text) {
    g_autofree char *spelled = names_spell(names, user, text);
    for (const char *const *prefix = naming_prefixes; *prefix; prefix++)
        if (names_find(names, *prefix, spelled)) return true;
    return false;
}

static void add_text(game_code *code, const char *text, const char *file, const char *font) {
    unit_text found = {text_intern(text), text_intern(file), font, 0};
    if (text && *text) g_array_append_val(code->texts, found);
}

static void add_texts(const GPtrArray *assets, game_code *code, name_table *names) {
    for (guint i = 0; i < assets->len; i++) {
        const asset *level = assets->pdata[i];
        for (guint n = 0; level->kind == ASSET_LEVEL && n < level->references->len; n++)
            if (!names_an_asset(names, level, level->references->pdata[n]))
                add_text(code, level->references->pdata[n], level->path, NULL);
    }
    for (const char *const *text = languages_stock_texts; *text; text++)
        add_text(code, *text, NULL, code->menu_font);
}

message_catalog *languages_gather(const GPtrArray *assets, game_code *code, name_table *names,
                                  const char *own_language, GPtrArray *warnings) {
    add_texts(assets, code, names);
    message_catalog *translations = messages_new(own_language);
    for (guint i = 0; i < assets->len; i++) {
        const asset *file = assets->pdata[i];
        GError *error = NULL;
        if (file->kind == ASSET_TRANSLATIONS) messages_read(translations, file->path, &error);
        texts_take_error(warnings, &error);
    }
    g_ptr_array_extend(warnings, translations->warnings, texts_copy, NULL);
    for (guint i = 0; i < code->texts->len; i++) {
        const unit_text *text = &g_array_index(code->texts, unit_text, i);
        messages_add_format(translations, text->text);
    }
    return translations;
}

void languages_write(const message_catalog *translations, pack_writer *writer) {
    const catalog_language *own = translations->languages->pdata[0];
    if (translations->languages->len == 1 && own->entries->len == 0) return;
    for (guint i = 0; i < translations->languages->len; i++) {
        g_autoptr(GBytes) chunk = messages_encode(translations, i);
        pack_writer_add(writer, PH_LANGUAGES_NAME, i, PH_CHUNK_LANGUAGE, chunk);
    }
}
