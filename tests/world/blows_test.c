/* Chains of blows, which `hurt` hooks make by dealing their own. */
#include "fixture/fixture.h"

PH_SCENE(empty, .background = PH_NAVY);

static int hook_runs;

static void hurt_all_others(ph_actor *self, ph_hit *hit) {
    (void)hit;
    hook_runs++;
    PH_EACH (other, NULL)
        if (other != self) ph_hurt(other, 1, self);
}

static void hurt_the_next(ph_actor *self, ph_hit *hit) {
    (void)hit;
    ph_hurt(ph_next(self, NULL), 1, self);
}

static void hurt_the_next_and_look(ph_actor *self, ph_hit *hit) {
    hurt_the_next(self, hit);
    hit->blocked = !ph_next(self, NULL);
}

PH_KIND(barrel, .hurt = hurt_all_others);
PH_KIND(fuse, .hurt = hurt_the_next);
PH_KIND(lookout, .hurt = hurt_the_next_and_look);

static void start_with(const ph_kind *kind, int count, int32_t health) {
    fixture_start(NULL);
    hook_runs = 0;
    for (; count > 0; count--) ph_spawn(kind, ph_vec(0, 0))->health = health;
}

TEST(barrels_that_hurt_each_other_each_go_off_once) {
    const int counts[] = {2, 3, 50, 600};
    for (int i = 0; i < PH_COUNT(counts); i++) {
        start_with(&barrel_kind, counts[i], 1);
        assert_true(ph_hurt(ph_first(NULL), 1, NULL));
        assert_int_equal(ph_count(NULL), 0);
        assert_int_equal(hook_runs, counts[i]);
    }
}

TEST(two_that_strike_back_trade_blows_until_one_dies) {
    start_with(&barrel_kind, 2, 100);
    ph_hurt(ph_first(NULL), 1, NULL);
    assert_int_equal(hook_runs, 200);
    assert_int_equal(ph_count(NULL), 0);
}

TEST(hooks_that_would_hurt_each_other_for_ever_come_to_an_end_each_time) {
    start_with(&barrel_kind, 30, 0);
    ph_hurt(ph_first(NULL), 1, NULL);
    int first_chain = hook_runs;
    assert_in_range(first_chain, 30 * 255, 30 * 256);
    ph_hurt(ph_first(NULL), 1, NULL);
    assert_int_equal(hook_runs, 2 * first_chain);
}

TEST(a_chain_of_any_length_reaches_its_end) {
    start_with(&fuse_kind, 200000, 1);
    ph_hurt(ph_first(NULL), 1, NULL);
    assert_int_equal(ph_count(NULL), 0);
}

TEST(a_hook_sees_at_once_what_its_blow_has_done) {
    start_with(&lookout_kind, 1, 1);
    ph_spawn(&fuse_kind, ph_vec(0, 0))->health = 1;
    ph_hurt(ph_first(NULL), 1, NULL);
    assert_int_equal(ph_count(&lookout_kind), 1);
    assert_int_equal(ph_count(&fuse_kind), 0);
}
