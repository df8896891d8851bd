/* Buttons, grids, lists that scroll, and drag and drop. */
#include "fixture/fixture.h"
#include "ui/menu.h"

static ph_menu menu;
static ph_input hand;
static const ph_menu_def *shown;

static void draw(void) {
    ph_menu_draw(&menu, shown);
}

static void draw_paused(void) {
    ph_draw_rect((ph_rect){0, 0, 4, 4}, PH_RED);
}

static const ph_menu_style brown = {.fill = PH_BROWN};

PH_SCENE(play, .pausable = true, .draw = draw);
PH_GAME(.pause = {.title = "Rest", .offset = {-90, 0}, .style = &brown, .draw = draw_paused});

static void start(void) {
    fixture_start(NULL);
    menu = (ph_menu){0};
    hand = (ph_input){0};
}

static ph_menu_event step(const ph_menu_def *def) {
    shown = def;
    ph_simulation_tick(hand);
    return ph_menu_tick(&menu, def);
}

static ph_menu_event key(const ph_menu_def *def, ph_action action) {
    hand.held = 0;
    step(def);
    hand.held = PH_HOLD(action);
    return step(def);
}

static ph_menu_event point(const ph_menu_def *def, int x, int y, bool down) {
    hand = (ph_input){
        .held = down ? PH_HOLD(PH_CLICK) : 0, .mouse_x = (int16_t)x, .mouse_y = (int16_t)y};
    return step(def);
}

/* The item that a press and release there chooses, or -1. */
static int tap(const ph_menu_def *def, int x, int y) {
    ph_menu_event down = point(def, x, y, true), up = point(def, x, y, false);
    assert_false(down.chosen && up.chosen);
    return down.chosen ? down.item : up.chosen ? up.item : -1;
}

static ph_menu_item numbered(int index) {
    return index < 1000 ? (ph_menu_item){.label = "Row"}
                        : (ph_menu_item){.label = "Back", .rect = {130, 170, 60, 16}};
}

static const ph_menu_def long_list = {.item = numbered, .count = 1001, .rows = 5, .cell = {80, 20}};

/* Its five rows of 80 by 20 lie in the middle of the screen. */
enum { LIST_X = 120, LIST_Y = 50 };

static const ph_menu_def table = {.items = {{.rect = {10, 10, 30, 40}, .draggable = true},
                                            {.rect = {60, 10, 30, 40}, .disabled = true},
                                            {.rect = {110, 12, 30, 40}},
                                            {.rect = {10, 100, 30, 40}},
                                            {.rect = {10, 110, 30, 40}, .label = "Top"}}};

TEST(directions_lead_to_the_nearest_button_that_way_and_go_round) {
    start();
    assert_int_equal(key(&table, PH_RIGHT).item, 2);
    assert_int_equal(key(&table, PH_RIGHT).item, 0);
    assert_int_equal(key(&table, PH_DOWN).item, 3);
    assert_int_equal(key(&table, PH_DOWN).item, 4);
    assert_true(key(&table, PH_CONFIRM).chosen);
    assert_int_equal(key(&table, PH_DOWN).item, 0);
}

TEST(a_tap_chooses_the_button_on_top_and_none_that_is_disabled) {
    start();
    assert_int_equal(tap(&table, 20, 120), 4);
    assert_int_equal(tap(&table, 20, 105), 3);
    assert_int_equal(tap(&table, 70, 20), -1);
    assert_int_equal(tap(&table, 20, 20), 0);
    assert_int_equal(tap(&table, 200, 20), -1);
}

TEST(an_item_is_dropped_on_what_it_covers_and_otherwise_goes_back) {
    static const struct {
        int x, y, target;
    } drops[] = {{120, 20, 2}, {100, 20, 2},   {20, 130, 4},
                 {70, 20, -1}, {250, 150, -1}, {30, 30, -1}};
    for (int i = 0; i < PH_COUNT(drops); i++) {
        start();
        assert_false(point(&table, 20, 20, true).chosen);
        point(&table, drops[i].x, drops[i].y, true);
        assert_true(menu.carrying && menu.carried == 0);
        assert_true(ph_vec_equal(menu.drag, ph_vec(drops[i].x - 20, drops[i].y - 20)));
        ph_menu_event event = point(&table, drops[i].x, drops[i].y, false);
        assert_false(event.chosen || menu.carrying || event.from);
        assert_int_equal(event.dropped ? event.item : -1, drops[i].target);
    }
}

TEST(keys_carry_an_item_and_escape_puts_it_back_without_pausing) {
    start();
    assert_false(key(&table, PH_CONFIRM).chosen);
    key(&table, PH_RIGHT);
    ph_menu_event event = key(&table, PH_CONFIRM);
    assert_true(event.dropped && !event.chosen && event.from == 0 && event.item == 2);
    key(&table, PH_LEFT);
    key(&table, PH_CONFIRM);
    assert_true(key(&table, PH_CONFIRM).chosen);
    key(&table, PH_CONFIRM);
    key(&table, PH_DOWN);
    hand.held = PH_HOLD(PH_BACK) | PH_HOLD(PH_PAUSE);
    event = step(&table);
    assert_false(event.back || event.dropped || menu.carrying || ph_frozen());
    assert_int_equal(event.item, 0);
}

TEST(a_grid_has_rows_and_columns_and_draws_what_is_carried) {
    start();
    ph_menu_def bag = {.columns = 3, .cell = {20, 20}};
    for (int i = 0; i < 6; i++)
        bag.items[i] = (ph_menu_item){.sprite = SPRITE_BLOCK, .frame = i == 4, .draggable = true};
    assert_int_equal(key(&bag, PH_DOWN).item, 3);
    assert_int_equal(key(&bag, PH_LEFT).item, 5);
    assert_int_equal(key(&bag, PH_UP).item, 2);
    point(&bag, 160, 110, true);
    point(&bag, 40, 40, true);
    assert_int_equal(fixture_pixel(PH_ONE, 40, 40), PH_GREEN);
    assert_int_equal(fixture_pixel(PH_ONE, 160, 110), PH_BLUE);
    ph_menu_event event = point(&bag, 135, 85, false);
    assert_true(event.dropped && event.from == 4 && event.item == 0);
}

TEST(a_list_scrolls_by_swipe_and_by_its_bar_and_chooses_only_on_a_tap) {
    start();
    point(&long_list, LIST_X, LIST_Y + 90, true);
    point(&long_list, LIST_X, LIST_Y + 30, true);
    assert_false(point(&long_list, LIST_X, LIST_Y + 30, false).chosen);
    assert_int_equal(tap(&long_list, LIST_X, LIST_Y + 1), 3);
    point(&long_list, LIST_X + 82, LIST_Y + 50, true);
    point(&long_list, LIST_X + 82, 199, false);
    assert_int_equal(tap(&long_list, LIST_X, LIST_Y + 99), 999);
    assert_int_equal(key(&long_list, PH_DOWN).item, 1000);
    assert_int_equal(key(&long_list, PH_UP).item, 999);
    assert_int_equal(tap(&long_list, 140, 175), 1000);
    assert_int_equal(key(&long_list, PH_DOWN).item, 0);
    assert_int_equal(menu.top, 0);
}

TEST(a_double_click_counts_twice_on_one_item_and_once_across_two_menus) {
    static const ph_menu_def first = {.items = {{.label = "Play"}}};
    static const ph_menu_def second = {.items = {{.label = "Erase"}}};
    start();
    assert_int_equal(tap(&first, 160, 100), 0);
    assert_int_equal(tap(&first, 160, 100), 0);
    assert_int_equal(tap(&second, 161, 99), -1);
    fixture_run(30);
    assert_int_equal(tap(&second, 161, 99), 0);
    assert_int_equal(tap(&first, 150, 100), 0);
}

TEST(any_input_keeps_the_selection_on_an_item_that_can_be_chosen) {
    start();
    ph_stream dice = ph_stream_from(5);
    ph_menu_def def = {.rows = 3};
    for (int tick = 0; tick < 5000; tick++) {
        if (tick % 20 == 0) {
            def = (ph_menu_def){.rows = 3, .columns = ph_stream_range(&dice, 0, 3)};
            for (int i = ph_stream_range(&dice, 0, 15); i >= 0; i--) {
                uint32_t bits = ph_stream_next(&dice);
                def.items[i] = (ph_menu_item){
                    .label = "Item", .disabled = i && bits & 1, .draggable = bits & 2};
                if (i > 11) def.items[i].rect = (ph_rect){i * 10, 130, 15, 15};
            }
        }
        hand.held ^= PH_HOLD(ph_stream_range(&dice, 0, PH_CLICK)) & ~PH_HOLD(PH_PAUSE);
        hand.mouse_x = (int16_t)ph_stream_range(&dice, 100, 220);
        hand.mouse_y = (int16_t)ph_stream_range(&dice, 60, 150);
        ph_menu_event event = step(&def);
        const ph_menu_item *item = &def.items[event.item];
        assert_non_null(item->label);
        assert_true(!item->disabled || event.item == menu.carried);
        assert_false(item->disabled && (event.chosen || event.dropped));
        if (event.dropped) assert_true(event.from != event.item && def.items[event.from].label);
        ph_menu_draw(&menu, &def);
    }
}

TEST(a_game_holds_off_opens_and_restyles_the_pause_screen) {
    start();
    ph_pause_hold_off();
    hand.held = PH_HOLD(PH_PAUSE);
    step(&table);
    assert_false(ph_frozen());
    assert_int_equal(fixture_pixel(PH_ONE, 1, 1), PH_BLACK);
    key(&table, PH_PAUSE);
    assert_true(ph_frozen());
    assert_int_equal(fixture_pixel(PH_ONE, 1, 1), PH_RED);
    assert_int_equal(fixture_pixel(PH_ONE, 125, 100), PH_BROWN);
    assert_int_equal(fixture_pixel(PH_ONE, 160, 100), PH_BLACK);
    key(&table, PH_PAUSE);
    assert_false(ph_frozen());
    ph_pause_open();
    fixture_run(1);
    assert_true(ph_frozen());
}

TEST(the_wheel_scrolls_a_list_under_the_mouse) {
    start();
    point(&long_list, LIST_X, LIST_Y, false);
    hand.wheel = -2;
    assert_int_equal(step(&long_list).item, 2);
    hand.wheel = 5;
    assert_int_equal(step(&long_list).item, 0);
}
