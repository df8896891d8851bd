#include "base/log.h"
#include "folder.h"
#include "save/notice.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Each step towards the disk counts down, and the last one has a mishap. */

static int steps_left;
static bool fatal;
static char created[sizeof "FILENAME.EXT"];

static bool mishap(void) {
    if (steps_left == 0 || --steps_left > 0) return false;
    if (fatal) raise(SIGKILL);
    return !ph_hosted_failed("Input/output error");
}

#define WRAP(result, name, parameters)                                                             \
    result real_##name parameters __asm__("__real_ph_platform_file_" #name);                       \
    result wrapped_##name parameters __asm__("__wrap_ph_platform_file_" #name);                    \
    result wrapped_##name parameters

WRAP(ph_file *, create, (ph_place place, const char *name)) {
    if (mishap()) return NULL;
    g_strlcpy(created, name, sizeof created);
    return real_create(place, name);
}

WRAP(void, write, (ph_file * file, uint32_t offset, const void *from, uint32_t size)) {
    real_write(file, offset, from, size / 2);
    fflush(NULL);
    if (fatal) mishap();
    real_write(file, offset, from, size);
}

/* As on DOS, where replacing a file is two steps. */
WRAP(bool, close, (ph_file * file)) {
    if (fatal && created[0]) {
        mishap();
        g_remove(path_of(created));
        mishap();
    }
    created[0] = '\0';
    return real_close(file);
}

TEST(saves_and_options_last_from_run_to_run) {
    begin();
    save("best", 10);
    save("level", 3);
    ph_store_put(ph_options(), "best", PH_TYPE(int32_t), &(int32_t){77});
    ph_saves_flush();
    assert_int_equal(load_in_next_run("best"), 10);
    ph_store_erase(ph_saves(), "best");
    save("other", 1);
    assert_int_equal(load_in_next_run("best"), -1);
    assert_int_equal(load("level"), 3);
    int32_t option = 0;
    assert_true(ph_store_get(ph_options(), "best", PH_TYPE(int32_t), &option));
    assert_int_equal(option, 77);
    assert_string_equal(log_captured(), "");
}

/* True if the process was killed. */
static bool run_until_step(int step, int32_t value) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        steps_left = step;
        fatal = true;
        ph_saves_open();
        save("best", value);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status);
}

TEST(being_killed_at_any_step_of_two_runs_in_a_row_loses_no_earlier_save) {
    int kills = 0;
    for (bool first_killed = true; first_killed;) {
        kills++;
        for (int second = 1, killed = true; killed; second++) {
            begin();
            save("best", 1);
            save("best", 2);
            first_killed = run_until_step(kills, 3);
            killed = run_until_step(second, 4);
            assert_in_range(load_in_next_run("best"), !killed ? 4 : !first_killed ? 3 : 2, 4);
            assert_string_equal(log_captured(), "");
        }
    }
    assert_in_range(kills, 9, 20);
}

TEST(a_failure_at_any_step_warns_and_loses_no_earlier_save) {
    for (int step = 1; step <= 2; step++) {
        begin();
        ph_warnings_forget();
        save("best", 1);
        save("best", 2);
        steps_left = step;
        save("best", 3);
        assert_logged(step == 1 ? "SAVES.BAK: the game cannot save (Input/output error)"
                                : "SAVES.DAT: the game cannot save (Input/output error)");
        static ph_store other_copy = {.name = "SAVES"};
        int32_t on_disk = 0;
        ph_store_open(&other_copy);
        ph_store_get(&other_copy, "best", PH_TYPE(int32_t), &on_disk);
        assert_int_equal(on_disk, 2);
        assert_int_equal(load_in_next_run("best"), 3);
    }
}

TEST(a_full_disk_loses_no_earlier_save_and_the_next_save_catches_up) {
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    for (rlim_t room = 0; room < 25; room += 6) {
        begin();
        ph_warnings_forget();
        save("best", 1);
        g_autoptr(GBytes) earlier = contents_of(path_of("SAVES.DAT"));
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, roomy.rlim_max});
        save("best", 2);
        setrlimit(RLIMIT_FSIZE, &roomy);
        assert_logged("the game cannot save");
        assert_string_equal(ph_saves_notice(), "Your progress could not be saved. File too large.");
        g_autoptr(GBytes) later = contents_of(path_of("SAVES.DAT"));
        assert_true(g_bytes_equal(earlier, later));
        save("best", 2);
        assert_int_equal(load_in_next_run("best"), 2);
    }
}

TEST(any_damage_sets_the_file_aside_and_the_one_before_is_used) {
    for (size_t at = 0; at < 2 * 25; at++) {
        begin();
        write_file("SAVES.001", "older", 5);
        save("best", 1);
        save("best", 2);
        g_autoptr(GByteArray) damaged = g_bytes_unref_to_array(contents_of(path_of("SAVES.DAT")));
        assert_int_equal(damaged->len, 25);
        if (at % 2)
            damaged->data[at / 2] ^= 2;
        else
            damaged->len = (guint)at / 2;
        write_file("SAVES.DAT", damaged->data, damaged->len);

        assert_int_equal(load_in_next_run("best"), 1);
        assert_logged("kept as SAVES.002");
        save("best", 3);
        save("best", 4);
        g_autoptr(GBytes) aside = contents_of(path_of("SAVES.002"));
        g_autoptr(GBytes) wanted = g_bytes_new(damaged->data, damaged->len);
        assert_true(g_bytes_equal(aside, wanted));
        assert_int_equal(load_in_next_run("best"), 4);
    }
}

TEST(a_save_keeps_its_permissions_and_a_link_stays_a_link) {
    begin();
    save("best", 1);
    g_autofree char *real = g_strdup(path_of("elsewhere"));
    g_rename(path_of("SAVES.DAT"), real);
    g_chmod(real, 0640);
    assert_int_equal(symlink("elsewhere", path_of("SAVES.DAT")), 0);
    save("best", 2);
    save("best", 3);
    GStatBuf status;
    assert_true(g_stat(real, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_true(g_file_test(path_of("SAVES.DAT"), G_FILE_TEST_IS_SYMLINK));
    assert_int_equal(load_in_next_run("best"), 3);
}

TEST(a_link_to_a_file_that_is_not_there_yet_stays_and_is_saved_through) {
    begin();
    ph_warnings_forget();
    assert_int_equal(symlink("drive/kept", path_of("SAVES.DAT")), 0);
    assert_int_equal(load_in_next_run("best"), -1);
    assert_string_equal(log_captured(), "");
    save("best", 1);
    assert_logged("the game cannot save");

    assert_int_equal(g_mkdir(path_of("drive"), 0700), 0);
    save("best", 2);
    assert_int_equal(load_in_next_run("best"), 2);
    assert_true(g_file_test(path_of("SAVES.DAT"), G_FILE_TEST_IS_SYMLINK));
    assert_int_equal(g_remove(path_of("drive/kept")), 0);
}

TEST(damage_during_a_run_loses_nothing) {
    begin();
    save("level", 3);
    ph_saves_open();
    write_file("SAVES.DAT", "oops", 4);
    save("best", 9);
    assert_logged("kept as SAVES.001");
    assert_int_equal(load_in_next_run("level"), 3);
    assert_int_equal(load("best"), 9);
}

TEST(a_replay_sees_the_saves_that_its_run_began_with_and_touches_no_file) {
    begin();
    save("best", 1);
    ph_saves_open();
    save("best", 2);
    uint32_t size = 0;
    const void *start = ph_saves_at_start(&size);
    g_autoptr(GBytes) carried = g_bytes_new(start, size);
    empty_folder();

    assert_true(ph_saves_supply(g_bytes_get_data(carried, NULL), size));
    assert_int_equal(load("best"), 1);
    save("best", 5);
    assert_int_equal(load("best"), 5);
    assert_int_equal(empty_folder(), 0);
    assert_false(ph_saves_supply(g_bytes_get_data(carried, NULL), size - 1));
    assert_int_equal(load("best"), -1);
}

PH_FIELDS(entry, (char, name, 6), (uint32_t, points));
PH_FIELDS(sample, (bool, finished), (int16_t, level), (ph_vec2, place), (entry, best, 2),
          (ph_level_id, last), (int64_t, ticks));

TEST(a_file_from_version_1_opens_and_is_written_the_same_today) {
    begin();
    g_autoptr(GBytes) file = contents_of(SAMPLES "/version-1.dat");
    write_file("SAVES.DAT", g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    assert_int_equal(load_in_next_run("runs"), 12);
    sample loaded = {0};
    assert_true(ph_store_get(ph_saves(), "progress", PH_TYPE(sample), &loaded));
    assert_true(loaded.finished);
    assert_int_equal(loaded.level, -300);
    assert_int_equal(loaded.place.y, PH_FIX(-2.5));
    assert_string_equal(loaded.best[1].name, "Zoë");
    assert_int_equal(loaded.best[1].points, 4000000000);
    assert_int_equal(loaded.last, 0x12345678);
    assert_int_equal(loaded.ticks, 1LL << 40);

    begin();
    ph_store_put(ph_saves(), "progress", PH_TYPE(sample), &loaded);
    save("runs", 12);
    g_autoptr(GBytes) today = contents_of(path_of("SAVES.DAT"));
    assert_true(g_bytes_equal(today, file));
}

PH_FIELDS(world, (int32_t, cells, 500000));

TEST(thousands_of_keys_and_a_value_of_megabytes_last_from_run_to_run) {
    static world saved, loaded;
    char key[16];
    begin();
    for (int i = 0; i < PH_COUNT(saved.cells); i++) saved.cells[i] = i;
    ph_store_put(ph_saves(), "world", PH_TYPE(world), &saved);
    for (int32_t i = 0; i < 50000; i++)
        ph_store_put(ph_saves(), ph_format(key, sizeof key, "room %d", i), PH_TYPE(int32_t), &i);
    ph_saves_open();
    assert_true(ph_store_get(ph_saves(), "world", PH_TYPE(world), &loaded));
    assert_memory_equal(&loaded, &saved, sizeof saved);
    for (int i = 0; i < 50000; i++)
        assert_int_equal(load(ph_format(key, sizeof key, "room %d", i)), i);
}

TEST(a_failed_save_is_tried_again_without_being_asked) {
    begin();
    steps_left = 1;
    save("best", 1);
    ph_saves_update();
    assert_false(g_file_test(path_of("SAVES.DAT"), G_FILE_TEST_EXISTS));
    ph_headless.time += 3000000;
    ph_saves_update();
    assert_true(g_file_test(path_of("SAVES.DAT"), G_FILE_TEST_EXISTS));
    assert_string_equal(ph_saves_notice(), "Your progress could be saved after all.");
    ph_headless.time += 60000000;
    assert_null(ph_saves_notice());
}
