#include "gfx/language.h"
#include "import/language/catalog.h"
#include "import/language/plural.h"
#include "support/check.h"

#include <glib/gstdio.h>

static message_catalog *texts;
static ph_language language;
static char message[400];

/* Reads a file, and makes the last of its languages the one to translate into. */
static void read_file(const char *name, const char *text) {
    static char *path;
    static GBytes *chunk;
    g_clear_pointer(&texts, messages_free);
    g_autofree char *folder = g_dir_make_tmp("language-XXXXXX", NULL);
    g_free(path);
    path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    texts = messages_new("en");
    g_autoptr(GError) error = NULL;
    messages_read(texts, path, &error);
    g_remove(path);
    g_rmdir(folder);
    g_strlcpy(message,
              error                  ? error->message
              : texts->warnings->len ? texts->warnings->pdata[0]
                                     : "",
              sizeof message);
    messages_add_format(texts, "%s: %d");
    g_bytes_unref(chunk);
    chunk = messages_encode(texts, texts->languages->len - 1);
    assert_true(ph_language_parse(&language, g_bytes_get_data(chunk, NULL),
                                  (uint32_t)g_bytes_get_size(chunk)));
}

#define assert_translates(source, wanted)                                                          \
    assert_string_equal(ph_translate(&language, source), wanted)

TEST(a_text_is_translated_whole_by_its_format_or_by_lines) {
    read_file("words.csv", "Our words\nkey;Notes;fr;German\n"
                           "Sword;a noun;Épée;Schwert\n"
                           "%s has %3d%%;;;%2$d%% hat %1$s\n"
                           "Level %d;;;Stufe %d\n"
                           "Level %s;;;Ebene %s\n"
                           "50% off;;;50% weniger\n"
                           "Two\\nlines;;;Zwei Zeilen\n"
                           "Blank;;Vide;\n");
    assert_string_equal(message, "");
    assert_int_equal(texts->languages->len, 3);
    assert_string_equal(language.header->name, "Deutsch");
    assert_translates("Sword", "Schwert");
    assert_translates("Sword has  -7%", " -7% hat Schwert");
    assert_translates("Ann has has 100%", "100% hat Ann has");
    assert_translates("Level 12", "Stufe 12");
    assert_translates("Level X", "Ebene X");
    assert_translates("Sword: 3", "Schwert: 3");
    assert_translates("50% off", "50% weniger");
    assert_translates("Two\nlines", "Zwei Zeilen");
    assert_translates("Sword\n\nBlank\nLevel 1\n", "Schwert\n\nBlank\nStufe 1\n");
    assert_translates("Swords", "Swords");
    assert_translates("", "");
}

TEST(texts_translate_alike_however_many_come_between) {
    read_file("words.csv", "key,de\nLevel %d,Stufe %d\nRoom %d,Raum %d\n");
    static const char *const forms[][2] = {{"Level", "Stufe"}, {"Room", "Raum"}, {"Hall", "Hall"}};
    for (int i = 0; i < 6000; i++) {
        g_autofree char *source = g_strdup_printf("%s %d", forms[i / 2 % 3][0], i / 6 % 500);
        g_autofree char *wanted = g_strdup_printf("%s %d", forms[i / 2 % 3][1], i / 6 % 500);
        assert_translates(source, wanted);
    }
}

/* The rule and its examples are those of the gettext manual. */
TEST(a_po_file_chooses_its_plural_forms_by_the_number) {
    read_file("game.po",
              "\xef\xbb\xbfmsgid \"\"\r\nmsgstr \"Language: pl\\n\"\r\n"
              "\"Content-Type: text/plain; charset=UTF-8\\n\"\r\n"
              "\"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && \"\r\n"
              "\"(n%100<10 || n%100>=20) ? 1 : 2;\\n\"\r\n\r\n"
              "msgid \"One file\"\nmsgid_plural \"%d files\"\n"
              "msgstr[0] \"%d plik\"\nmsgstr[1] \"%d pliki\"\nmsgstr[2] \"%d plików\"\n\n"
              "#, fuzzy\nmsgid \"Open\"\nmsgstr \"Zamknij\"\n\n"
              "msgctxt \"menu\"\nmsgid \"Back\"\nmsgstr \"Wróć\"\n\n"
              "#~ msgid \"Old\"\n#~ msgstr \"Stary\"\n");
    assert_string_equal(message, "");
    assert_string_equal(language.header->name, "Polski");
    static const char *const pairs[][2] = {{"One file", "1 plik"},
                                           {"2 files", "2 pliki"},
                                           {"5 files", "5 plików"},
                                           {"21 files", "21 plików"},
                                           {"22 files", "22 pliki"},
                                           {"1012 files", "1012 plików"},
                                           {"1023 files", "1023 pliki"},
                                           {"Open", "Open"},
                                           {"Old", "Old"},
                                           {"Back", "Wróć"}};
    for (int i = 0; i < PH_COUNT(pairs); i++) assert_translates(pairs[i][0], pairs[i][1]);
}

TEST(a_translation_that_cannot_be_taken_is_named_and_the_rest_are_kept) {
    read_file("de.po", "msgid \"Go\"\nmsgstr \"Los\"\n\nmsgid \"%d left\"\nmsgstr \"%s übrig\"\n");
    assert_contains(message,
                    "de.po:4: the translation into Deutsch does not have the % conversions");
    assert_translates("3 left", "3 left");
    assert_translates("Go", "Los");
    read_file("a.csv", "en,de\nGo,Los\nGo,Geh\n");
    assert_contains(message, "a.csv:2 has another translation");
    read_file("de.po", "msgid \"Go\"\nmsgstr \"Los\"\n\nmsgid \"Stop\"\nmsgtsr \"Halt\"\n");
    assert_contains(message, "de.po:5: ");
    read_file("de.po", "msgid \"Go\"\nmsgstr \"Los\"\n");
    assert_string_equal(message, "");
}

TEST(a_po_file_may_be_laid_out_in_any_way_that_gettext_allows) {
    read_file("de.po", "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"Alt\"\n"
                       "msgid\"Go\"msgstr \"\\114\" \"\\x6f\"\n  \"s\\\n!\" # said twice\n"
                       "msgid \"Go\"\nmsgstr \"Los!\"\n"
                       "#, c-format,fuzzy\n#| msgid \"Shut\"\nmsgid \"Open\"\nmsgstr \"Zu\"\n"
                       "domain \"other\"\n"
                       "msgid \"# \\\"A\\\"\"\nmsgstr \"\\\\\"\n"
                       "msgid \"%d cat\" msgid_plural \"%d cats\"\n"
                       "msgstr [ 0 ] \"%d Katze\" msgstr[1] \"%d Katzen\"");
    assert_string_equal(message, "");
    assert_translates("Go", "Los!");
    assert_translates("Open", "Open");
    assert_translates("# \"A\"", "\\");
    assert_translates("2 cats", "2 Katzen");
}

TEST(a_mistake_in_a_po_file_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"msgid \"a\"\nmsgstr \"b\nc\"", "de.po:2: this text has no closing quote"},
        {"msgid \"a\"\nmsgstr \"b\\", "de.po:2: a backslash here starts no escape"},
        {"msgid \"a\"\nmsgstr \"\\377\"", "de.po:1: an escape here is not UTF-8"},
        {"\nmsgid a", "de.po:2: a text in double quotes should come next, not a"},
        {"msgid \"a\"", "de.po:1: msgstr should come next, not the end of the file"},
        {"msgstr \"a\"", "de.po:1: msgid should come next"},
        {"msgid \"a\" msgid_plural \"b\"\nmsgstr \"c\"", "de.po:2: msgstr[0] should come next"},
        {"msgid \"a\" msgid_plural \"b\"\nmsgstr[0] \"c\"\nmsgstr[2] \"d\"", "de.po:3: msgstr[1]"},
        {"msgid \"a\" msgstr \"b\"\nmsgid \"a\" msgstr \"c\"", "de.po:2: line 1 has this message"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        read_file("de.po", cases[i][0]);
        assert_contains(message, cases[i][1]);
    }
}

TEST(a_plural_rule_that_makes_no_sense_is_refused) {
    uint8_t forms[PH_PLURAL_COUNTS];
    g_autofree char *brackets = g_strnfill(1000, '('),
                    *deep = g_strconcat("plural=", brackets, NULL);
    const char *const rules[] = {"nplurals=2;",  "plural=n >", "plural=(n",
                                 "plural=n ? 1", "plural=m",   deep};
    for (int i = 0; i < PH_COUNT(rules); i++) assert_false(plural_forms_of(rules[i], forms));
    assert_true(plural_forms_of("nplurals=1; plural = !!n * 2 + n / 0 - (n > 1)", forms));
    assert_memory_equal(forms, ((uint8_t[]){0, 2, 1}), 3);
}
