#include "reading.h"

static const ini_section *last_section(const ini_file *ini) {
    return &g_array_index(ini->sections, ini_section, ini->sections->len - 1);
}

TEST(long_headings_and_values_are_read_whole) {
    g_autofree char *name = g_strnfill(300, 'n'), *value = g_strnfill(100000, 'v');
    g_autofree char *text = g_strdup_printf("[animation %s]\nframes = %s\n", name, value);
    g_autoptr(ini_file) ini = ini_of(text, NULL);
    assert_string_equal(last_section(ini)->label, name);
    assert_string_equal(ini_find(last_section(ini), "frames")->value, value);
}

TEST(a_setting_reads_alike_however_it_is_typed) {
    for (const char *const *text = INI_WORDS(
             "[a]\nkey=x:y", "[ a ] ; b = c\r\n\tkey : x:y ; why\r\n", "[a]\rKey = \"x:y\" # why",
             "\xef\xbb\xbf[a]\n\xef\xbb\xbfkey\xc2\xa0=\xc2\xa0x:y\n");
         *text; text++) {
        g_autoptr(ini_file) ini = ini_of(*text, NULL);
        assert_string_equal(last_section(ini)->kind, "a");
        assert_string_equal(ini_find(last_section(ini), "key")->value, "x:y");
    }
}

TEST(a_line_that_cannot_be_used_is_refused_with_its_number) {
    const char *const cases[][2] = {{"\n[a", "a.ini:2: cannot read this line"},
                                    {"[a]\n\nkey", "a.ini:3: cannot read this line"},
                                    {"[a] key = 1", "a.ini:1: a setting follows the heading"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(ini_of(cases[i][0], &error));
        assert_contains(error->message, cases[i][1]);
    }
}
