/* Copies of a game that run at once, and saves that are moved from one to another. */
#include "folder.h"
#include "save/commit.h"
#include "save/notice.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

static ph_store first = {.name = "SAVES"}, second = {.name = "SAVES"};

static void open_both(void) {
    ph_store_open(&first);
    ph_store_open(&second);
}

static void keep(ph_store *copy, const char *key, const ph_type *type, const void *value) {
    ph_store_put(copy, key, type, value);
    ph_store_commit(copy);
}

static void fetch(const char *key, const ph_type *type, void *value) {
    ph_saves_open();
    assert_true(ph_store_get(ph_saves(), key, type, value));
}

/* Both copies load `base`, which is only the default unless `stored`. Then they save `a` and `b`.
 */
static void race(const char *key, const ph_type *type, const void *base, bool stored, const void *a,
                 const void *b, void *result) {
    begin();
    if (stored) ph_store_put(ph_saves(), key, type, base);
    ph_saves_flush();
    open_both();
    ph_copy(result, base, type->size);
    ph_store_get(&first, key, type, result);
    ph_store_get(&second, key, type, result);
    keep(&first, key, type, a);
    keep(&second, key, type, b);
    fetch(key, type, result);
}

/* In either order, and whether or not there was a save before. The types have no padding. */
#define assert_merge(key, type, base, a, b, wanted)                                                \
    for (int way = 0; way < 4; way++) {                                                            \
        type result;                                                                               \
        race(key, PH_TYPE(type), &(base), way / 2, way % 2 ? &(a) : &(b), way % 2 ? &(b) : &(a),   \
             &result);                                                                             \
        assert_memory_equal(&result, &(wanted), sizeof result);                                    \
    }

PH_FIELDS(progress, (int32_t, levels_open), (int32_t, best_times, 5), (uint32_t, door_flags));

TEST(levels_won_in_two_copies_are_all_kept_with_the_better_times) {
    for (int32_t unset = -1; unset < 2000; unset = unset < 0 ? 0 : unset + 1999) {
        progress base = {1, {unset, unset, unset, unset, unset}, 0};
        progress four = {5, {400, 500, 600, 700, unset}, 3},
                 one = {2, {350, unset, unset, unset, unset}, 4};
        progress both = {5, {350, 500, 600, 700, unset}, 7};
        assert_merge("progress", progress, base, four, one, both);
    }
}

TEST(a_single_number_keeps_the_better_of_the_two) {
    static const struct {
        const char *key;
        int32_t base, a, b, wanted;
    } cases[] = {{"best", 0, 900, 100, 900},    {"level", 3, 4, 8, 8},
                 {"lap", 100, 80, 50, 50},      {"Time 3", 0, 300, 400, 300},
                 {"play_time", 10, 20, 30, 30}, {"coins", 10, 4, 15, 15}};
    for (int i = 0; i < PH_COUNT(cases); i++)
        assert_merge(cases[i].key, int32_t, cases[i].base, cases[i].a, cases[i].b, cases[i].wanted);
}

PH_FIELDS(entry, (char, name, 4), (int32_t, points));
PH_FIELDS(table, (entry, places, 4));
PH_FIELDS(numbers, (int32_t, best, 4));

TEST(a_table_of_high_scores_takes_the_new_rows_of_both) {
    table stock = {{{"ACE", 500}, {"ZAP", 300}, {"ION", 200}, {"ORB", 100}}}, empty = {0};
    table ann = {{{"ANN", 900}, {"ACE", 500}, {"ZAP", 300}, {"ION", 200}}};
    table bob = {{{"ACE", 500}, {"BOB", 400}, {"ZAP", 300}, {"ION", 200}}};
    table both = {{{"ANN", 900}, {"ACE", 500}, {"BOB", 400}, {"ZAP", 300}}};
    assert_merge("scores", table, stock, ann, bob, both);
    ann = (table){{{"ANN", 9}}}, bob = (table){{{"BOB", 4}}};
    both = (table){{{"ANN", 9}, {"BOB", 4}}};
    assert_merge("scores", table, empty, ann, bob, both);
    numbers old = {{500, 300}}, a = {{900, 500, 300}}, b = {{500, 400, 300}};
    numbers all = {{900, 500, 400, 300}};
    assert_merge("scores", numbers, old, a, b, all);
}

TEST(a_row_that_is_renamed_after_a_merge_is_not_doubled) {
    begin();
    open_both();
    keep(&first, "scores", PH_TYPE(table), &(table){{{"ANN", 900}}});
    keep(&second, "scores", PH_TYPE(table), &(table){{{"AAA", 400}}});
    keep(&second, "scores", PH_TYPE(table), &(table){{{"BOB", 400}}});
    table result, wanted = {{{"ANN", 900}, {"BOB", 400}}};
    fetch("scores", PH_TYPE(table), &result);
    assert_memory_equal(&result, &wanted, sizeof result);
}

TEST(a_score_for_each_level_is_not_taken_for_a_table) {
    numbers none = {0}, a = {{400, 300, 200}}, b = {{50}};
    assert_merge("levels", numbers, none, a, b, a);
    numbers stars = {{2}}, more = {{3, 2}}, fewer = {{2, 1}};
    assert_merge("levels", numbers, stars, more, fewer, more);
}

PH_FIELDS(checkpoint, (int32_t, level), (ph_vec2, place), (bool, found, 4));

TEST(a_position_stays_with_its_level) {
    checkpoint base = {1, PH_VEC(8, 8), {0}}, far = {4, PH_VEC(8, 40), {true}};
    checkpoint near = {1, PH_VEC(900, 8), {false, true}}, both = {4, PH_VEC(8, 40), {true, true}};
    assert_merge("game", checkpoint, base, far, near, both);
}

static void use_numbered_file(const char *name) {
    g_autofree char *from = g_strdup(path_of(name));
    assert_int_equal(g_rename(from, path_of("SAVES.DAT")), 0);
}

TEST(what_a_merge_does_not_use_is_kept_whole_and_the_player_is_told) {
    begin();
    save("other", 7);
    open_both();
    keep(&first, "level", PH_TYPE(ph_level_id), &(ph_level_id){111});
    for (ph_level_id level = 222; level < 230; level++)
        keep(&second, "level", PH_TYPE(ph_level_id), &level);
    assert_non_null(strstr(ph_saves_notice(), "Another copy of this game has saved"));
    assert_non_null(strstr(ph_saves_notice(), "kept as SAVES.001"));
    ph_level_id level = 0;
    fetch("level", PH_TYPE(ph_level_id), &level);
    assert_int_equal(level, 111);
    use_numbered_file("SAVES.001");
    fetch("level", PH_TYPE(ph_level_id), &level);
    assert_int_equal(level, 229);
    assert_int_equal(load("other"), 7);
    assert_int_equal(empty_folder(), 2);
}

TEST(erasing_spares_progress_that_the_copy_has_not_seen) {
    begin();
    save("seen", 1);
    save("unseen", 1);
    open_both();
    keep(&first, "unseen", PH_TYPE(int32_t), &(int32_t){5});
    ph_store_erase(&second, "seen");
    ph_store_erase(&second, "unseen");
    ph_store_commit(&second);
    assert_int_equal(load_in_next_run("seen"), -1);
    assert_int_equal(load("unseen"), 5);
}

TEST(a_copy_never_loads_what_another_saves_while_it_runs) {
    begin();
    open_both();
    keep(&first, "best", PH_TYPE(int32_t), &(int32_t){900});
    int32_t best = 0;
    assert_false(ph_store_get(&second, "best", PH_TYPE(int32_t), &best));
    keep(&second, "best", PH_TYPE(int32_t), &(int32_t){100});
    assert_true(ph_store_get(&second, "best", PH_TYPE(int32_t), &best));
    assert_int_equal(best, 100);
}

PH_FIELDS(volumes, (int32_t, music), (int32_t, effects), (int32_t, voices));

TEST(each_option_keeps_its_latest_choice) {
    ph_store a = {.name = "OPTIONS", .latest_wins = true}, b = a;
    volumes result = {10, 10, 10}, wanted = {3, 5, 9};
    begin();
    ph_store_open(&a);
    ph_store_open(&b);
    ph_store_get(&b, "volumes", PH_TYPE(volumes), &result);
    keep(&a, "volumes", PH_TYPE(volumes), &(volumes){3, 10, 2});
    keep(&b, "volumes", PH_TYPE(volumes), &(volumes){10, 5, 9});
    ph_saves_open();
    ph_store_get(ph_options(), "volumes", PH_TYPE(volumes), &result);
    assert_memory_equal(&result, &wanted, sizeof result);
    ph_store_supply(&a, NULL, 0);
    ph_store_supply(&b, NULL, 0);
}

enum { WRITERS = 3, WINS_EACH = 100 };
PH_FIELDS(wins, (bool, won, WRITERS *WINS_EACH));

TEST(processes_that_write_at_the_same_moment_lose_nothing) {
    begin();
    wins mine = {0};
    fflush(NULL);
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork()) continue;
        for (int level = writer; level < PH_COUNT(mine.won); level += WRITERS) {
            mine.won[level] = true;
            ph_store_put(ph_saves(), "wins", PH_TYPE(wins), &mine);
            ph_saves_flush();
        }
        _exit(0);
    }
    for (int status = 0; wait(&status) > 0;) assert_int_equal(status, 0);
    fetch("wins", PH_TYPE(wins), &mine);
    for (int level = 0; level < PH_COUNT(mine.won); level++) assert_true(mine.won[level]);
}

static const char *import(const char *game) {
    g_autofree char *path = g_strdup(path_of("exported"));
    return ph_saves_import(game, path);
}

/* Leaves a folder that has only the exported file. */
static GBytes *export_and_start_afresh(void) {
    g_autofree char *path = g_strdup(path_of("exported"));
    assert_true(ph_saves_export("quest", path));
    GBytes *file = contents_of(path);
    begin();
    write_file("exported", g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    return file;
}

TEST(an_import_adds_to_the_saves_and_loses_none) {
    begin();
    save("best", 900);
    save("level", 2);
    ph_store_put(ph_saves(), "not yet written", PH_TYPE(int32_t), &(int32_t){1});
    g_bytes_unref(export_and_start_afresh());
    save("best", 100);
    save("level", 6);
    save("only here", 3);
    assert_null(import("quest"));
    save("best", 200);
    assert_int_equal(load_in_next_run("best"), 900);
    assert_int_equal(load("level"), 6);
    assert_int_equal(load("only here"), 3);
    assert_int_equal(load("not yet written"), 1);
    use_numbered_file("SAVES.001");
    assert_int_equal(load_in_next_run("best"), 100);
}

TEST(a_damaged_or_foreign_file_is_not_imported) {
    begin();
    save("best", 900);
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(export_and_start_afresh());
    assert_string_equal(import("another game"), "The file was not exported from this game");
    for (guint at = 0; at < file->len; at++) {
        write_file("exported", file->data, at);
        assert_non_null(import("quest"));
        file->data[at] ^= 1;
        write_file("exported", file->data, file->len);
        assert_non_null(import("quest"));
        file->data[at] ^= 1;
    }
    assert_int_equal(empty_folder(), 1);
}
