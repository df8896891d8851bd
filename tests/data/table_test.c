#include "base/serialize.h"
#include "import/data/fill.h"
#include "import/data/text.h"
#include "pack/data_format.h"
#include "support/check.h"

PH_FIELDS(item, (char, name, 8), (int32_t, max_hp), (ph_fix, speed), (bool, rare), (ph_vec2, at),
          (uint8_t, rate, 3), (ph_color, tint), (ph_angle, turn), (uint64_t, seed));
PH_FIELDS(line, (uint8_t, cells, 3));

static char *know_no_name(const ph_type *type G_GNUC_UNUSED, const char *text G_GNUC_UNUSED,
                          long at G_GNUC_UNUSED, int64_t *value G_GNUC_UNUSED,
                          void *context G_GNUC_UNUSED) {
    return g_strdup("make it a whole number");
}

static void ignore_text(const char *text G_GNUC_UNUSED, long at G_GNUC_UNUSED,
                        void *context G_GNUC_UNUSED) {}
static void ignore_color(uint32_t rgb G_GNUC_UNUSED, long at G_GNUC_UNUSED,
                         void *context G_GNUC_UNUSED) {}

static item items[4];
static char message[400];

/* Gives the number of rows, or -1 with a message. */
static int read_as(const char *path, const char *file, const ph_type *type, void *rows) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(file, strlen(file));
    g_autofree char *text = text_decode(path, bytes, &error);
    g_autoptr(data_table) table = text ? table_read(path, text, type, &error) : NULL;
    fill_hooks hooks = {know_no_name, ignore_text, ignore_color, NULL};
    g_autoptr(GBytes) chunk = table ? fill_chunk("", table, &hooks, &error) : NULL;
    g_strlcpy(message, error ? error->message : "", sizeof message);
    if (!chunk) return -1;
    gsize size = 0;
    const ph_data_header *header = g_bytes_get_data(chunk, &size);
    ph_reader stored = ph_reader_of((const char *)(header + 1) + 1, size - sizeof *header - 1);
    ph_reader description = ph_read_description(&stored);
    assert_in_range(header->row_count, 0, PH_COUNT(items));
    for (size_t i = 0; i < header->row_count; i++)
        ph_read_data(&stored, description, type, (char *)rows + i * type->size);
    assert_true(!stored.failed && stored.at == stored.end);
    return (int)header->row_count;
}

static int read_items(const char *path, const char *file) {
    memset(items, 0, sizeof items);
    return read_as(path, file, PH_TYPE(item), items);
}

TEST(a_table_gives_the_same_rows_however_it_was_saved) {
    static const char *const files[][2] = {
        {"a.csv", "name,max_hp,speed,rare\nbat,1800,1.5,true\nrat,-2,0.25,false\n"},
        {"a.csv",
         "\xef\xbb\xbfName,Max HP,Speed (px),RARE\r\nbat,\"1,800\",1.50,TRUE\r\nrat,(2),25%,"},
        {"a.csv", "sep=;\rname;max_hp;speed;rare\rbat;1.800;1,5;yes\rrat;\xe2\x88\x92"
                  "2;,25;no\r"},
        {"a.csv",
         "My foes,,,,\n,,,,\n,name,max_hp,speed,rare,notes\n,bat,1.8E+03,1.5,x,\"a\nb\"\n,,,\n"
         "# Small ones\n,name,max_hp,speed,rare,notes\n,rat,-2.0,.25,0,5\" tall\n\n"},
        {"a.txt", "rare\tspeed\tname\tmaxHp\n1\t1.5\t bat \t1 800\n\t0.25\trat\t-2\n"},
        {"a.json", "[{\"name\": \"bat\", \"maxHp\": 1.8e3, \"speed\": 1.500, \"rare\": true},\n"
                   " {\"name\": \"rat\", \"max_hp\": -2, \"speed\": \"0.25\", \"rare\": null}]"},
        {"a.json",
         "{\"$schema\": \"x\", \"foes\": {\"bat\": {\"max_hp\": 1800, \"speed\": 1.5, \"rare\": 1},"
         " \"rat\": {\"max_hp\": -2, \"speed\": 0.25}}}"},
    };
    for (int i = 0; i < PH_COUNT(files); i++) {
        if (read_items(files[i][0], files[i][1]) != 2) fail_msg("file %d: %s", i, message);
        assert_string_equal(items[0].name, "bat");
        assert_string_equal(items[1].name, "rat");
        assert_true(items[0].max_hp == 1800 && items[0].speed == PH_FIX(1.5) && items[0].rare);
        assert_true(items[1].max_hp == -2 && items[1].speed == PH_FIX(0.25) && !items[1].rare);
    }
}

TEST(parts_come_from_one_cell_or_from_a_column_each) {
    static const char *const files[][2] = {
        {"a.csv", "at,rate\n\"(3, 4.5)\",7 0 9"},
        {"a.csv", "at;rate\n3 4,5;7|0|9"},
        {"a.csv", "at.y,at.x,rate[0],rate.2\n4.5,3,7,9"},
        {"a.csv", "rate,at,rate,rate\n7,3 4.5,,9"},
        {"a.json", "{\"at\": [3, 4.5], \"rate\": [7, 0, 9]}"},
    };
    for (int i = 0; i < PH_COUNT(files); i++) {
        if (read_items(files[i][0], files[i][1]) != 1) fail_msg("file %d: %s", i, message);
        assert_true(items[0].at.x == PH_FIX(3) && items[0].at.y == PH_FIX(4.5));
        assert_memory_equal(items[0].rate, ((uint8_t[]){7, 0, 9}), 3);
    }
}

TEST(colours_angles_and_wide_numbers_keep_their_values) {
    assert_int_equal(
        read_items("a.csv", "tint,turn,seed,max_hp\n#FFc832,90,18446744073709551615,0x10"), 1);
    assert_true(items[0].tint == PH_RGB(0xffc832) && items[0].turn == PH_DEGREES(90));
    assert_true(items[0].seed == UINT64_MAX && items[0].max_hp == 16);
}

TEST(an_accent_that_was_saved_apart_joins_its_letter) {
    assert_int_equal(read_items("a.csv", "name\ne\u0301te\u0301\n\u304b\u3099a"), 2);
    assert_string_equal(items[0].name, "\u00e9t\u00e9");
    assert_string_equal(items[1].name, "\u304ca");
}

TEST(a_struct_of_one_field_needs_no_header) {
    line grid[4] = {0};
    assert_int_equal(read_as("a.csv", "1,2,3\n4,,6\n", PH_TYPE(line), grid), 2);
    assert_memory_equal(grid, ((uint8_t[]){1, 2, 3, 4, 0, 6}), 6);
    assert_int_equal(read_as("a.json", "[[7, 8, 9]]", PH_TYPE(line), grid), 1);
    assert_memory_equal(grid, ((uint8_t[]){7, 8, 9}), 3);
}

TEST(a_mistake_in_a_table_names_its_line_and_cause) {
    static const char *const cases[][3] = {
        {"a.csv", "Title\nname,sped\nbat,1", "a.csv:2: \"sped\" is not a field of item"},
        {"a.csv", "name,max_hp\n\"a\nb\",1\n\nrat,ten",
         "a.csv:5: max_hp is \"ten\"; make it a whole"},
        {"a.csv", "max_hp\n1.5",
         "a.csv:2: max_hp is \"1.5\"; make it a whole number from -2147483648"},
        {"a.csv", "rate\n1 256", "from 0 to 255"},
        {"a.csv", "rate\n1 2 3 4", "rate has 4 values; give it at most 3"},
        {"a.csv", "speed\n\"1,125\"", "a.csv:2: speed is \"1,125\"; that could be thousands"},
        {"a.csv", "max_hp,name\n1.000,a", "that could be thousands"},
        {"a.csv", "speed\n40000", "from -32768 to 32767"},
        {"a.csv", "speed\n1.2.3", "make it a number"},
        {"a.csv", "name\ncrocodile", "cut its 9 bytes to 7"},
        {"a.csv", "rare\nmaybe", "make it true or false"},
        {"a.csv", "name,speed\nbat,1,5", "a.csv:2: a cell with no heading is \"5\""},
        {"a.csv", "speed,speed\n1,2", "a.csv:1: speed has 2 values"},
        {"a.csv", "name\nbat\n\"rat\nmouse", "a.csv:3: a quote does not end"},
        {"a.csv", "name\nb\xe4t", "a.csv:2: this is not UTF-8; save the file as \"CSV UTF-8\""},
        {"a.csv", "name,max_hp\na,1\nb,2\nTotal,3", "a.csv:4: this looks like the sheet's totals"},
        {"a.csv", "bat,1\n", "add a header row"},
        {"a.json", "[\n{\"name\": \"a]\\\"\",\n\"at\": {\n\"z\": 1}}]",
         "a.json:4: \"z\" is not a field of ph_vec2"},
        {"a.json", "{\"speed\":\n[1,\n2]}", "a.json:2: speed has 2 values; give it one"},
        {"a.json", "[\n{\"speed\": 1,}]", "a.json:2: this is not JSON"},
    };
    for (int i = 0; i < PH_COUNT(cases); i++) {
        read_items(cases[i][0], cases[i][1]);
        assert_contains(message, cases[i][2]);
    }
    g_autofree char *open = g_strnfill(70, '['), *close = g_strnfill(70, ']');
    g_autofree char *deep = g_strconcat(open, close, NULL);
    read_items("a.json", deep);
    assert_contains(message, "64 levels of nesting");
}
