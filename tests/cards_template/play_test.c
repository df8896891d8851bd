/* templates/cards is played to a win through its input. The test keeps a table of its own, by the
 * rules of Klondike, and finds its moves on that. */
#include "assets.h"
#include "support/check.h"
#include "world/scenes.h"

enum { STOCK, WASTE, FOUNDATION, COLUMN = 6, PILES = 13, DEPTH = 24, SEED = 10, MOST_MOVES = 400 };

typedef struct move {
    int from, depth, to;
} move;

static struct { int cards[PILES][52], count[PILES], face_down[PILES]; } table;

static void lay(int from, int depth, int to) {
    for (int i = depth; i < table.count[from]; i++)
        table.cards[to][table.count[to]++] = table.cards[from][i];
    table.count[from] = depth;
    if (depth > 0 && table.face_down[from] == depth) table.face_down[from]--;
}

static void run(int ticks) {
    for (int i = 0; i < ticks; i++) ph_simulation_tick((ph_input){0});
}

static void deal(void) {
    ph_hosted_use_embedded_pack();
    ph_simulation_start(SEED, NULL);
    ph_random_seed(SEED);
    ph_fill(&table, 0, sizeof table);
    for (int card = 0; card < 52; card++) table.cards[STOCK][table.count[STOCK]++] = card;
    PH_SHUFFLE(table.cards[STOCK], 52);
    for (int row = 0; row < 7; row++) {
        table.face_down[COLUMN + row] = row;
        for (int at = COLUMN + row; at < PILES; at++) lay(STOCK, table.count[STOCK] - 1, at);
    }
    ph_random_seed(SEED); /* The game shuffles on its first tick. */
    run(120);
}

static bool is_legal(move try) {
    int card = table.cards[try.from][try.depth], count = table.count[try.to];
    if (try.to < COLUMN)
        return try.depth == table.count[try.from] - 1 && card / 13 == try.to - FOUNDATION &&
               card % 13 == count;
    if (!count) return card % 13 == 12 && (try.depth > 0 || try.from == WASTE);
    int under = table.cards[try.to][count - 1];
    return under % 13 == card % 13 + 1 && under / 13 % 2 != card / 13 % 2;
}

/* The first move that makes progress, or else a turn of the stock. */
static move next_move(void) {
    for (int to = FOUNDATION; to < PILES; to++)
        for (int from = PILES - 1; from >= WASTE; from = from == COLUMN ? WASTE : from - 1) {
            bool whole_run = to >= COLUMN && from >= COLUMN;
            move try = {from, whole_run ? table.face_down[from] : table.count[from] - 1, to};
            if (table.count[from] && is_legal(try)) return try;
        }
    return (move){STOCK, 0, WASTE};
}

static void follow(move made) {
    if (made.from != STOCK)
        lay(made.from, made.depth, made.to);
    else if (table.count[STOCK])
        lay(STOCK, table.count[STOCK] - 1, WASTE);
    else
        while (table.count[WASTE]) lay(WASTE, table.count[WASTE] - 1, STOCK);
}

static bool all_is_seen(void) {
    int unseen = table.count[STOCK] + table.count[WASTE];
    for (int at = COLUMN; at < PILES; at++) unseen += table.face_down[at];
    return !unseen;
}

static int top_of(int at) {
    return ph_max(table.count[at] - 1, 0);
}

/* A point near the top edge of a card. */
static ph_input pointing_at(int at, int depth, bool down) {
    int hidden = ph_min(depth, table.face_down[at]);
    int x = at < FOUNDATION ? 19 : at < COLUMN ? 301 : 55 + 35 * (at - COLUMN);
    int y = at < FOUNDATION ? 12 + 50 * at
            : at < COLUMN   ? 8 + 45 * (at - FOUNDATION)
                            : 8 + 3 * hidden + 10 * (depth - hidden);
    return (ph_input){
        .held = down ? PH_HOLD(PH_CLICK) : 0, .mouse_x = (int16_t)x, .mouse_y = (int16_t)y};
}

/* The pointer is nowhere between presses, as a finger is. */
static void drag(move wanted) {
    ph_simulation_tick(pointing_at(wanted.from, wanted.depth, true));
    if (wanted.from == STOCK) wanted.to = STOCK;
    int depth = wanted.to == STOCK ? 0 : top_of(wanted.to);
    ph_simulation_tick(pointing_at(wanted.to, depth, true));
    ph_simulation_tick(pointing_at(wanted.to, depth, false));
}

static void press(ph_action action) {
    ph_simulation_tick((ph_input){.held = PH_HOLD(action)});
    run(1);
}

static int selected(void) {
    PH_EACH_FIELD (field, ph_scene_fields_type()) {
        if (field->type == PH_TYPE(ph_menu))
            return ((const ph_menu *)((char *)ph_world.scene_fields + field->offset))->selected;
    }
    return -1;
}

/* Wandering finds any card that the directions can reach at all. */
static void confirm_at(int at, int depth) {
    ph_stream dice = ph_stream_from((uint32_t)ph_scene_age());
    for (int tries = 0; selected() != at * DEPTH + depth; tries++) {
        assert_true(tries < 2000);
        press(ph_stream_range(&dice, PH_LEFT, PH_DOWN));
    }
    press(PH_CONFIRM);
}

static void carry(move wanted) {
    confirm_at(wanted.from, wanted.depth);
    if (wanted.from != STOCK) confirm_at(wanted.to, top_of(wanted.to));
}

static void assert_wins(void (*make)(move)) {
    deal();
    for (int moves = 0; !all_is_seen(); moves++) {
        assert_true(moves < MOST_MOVES);
        move best = next_move();
        make(best);
        follow(best);
    }
    assert_int_equal(ph_particle_count(), 0);
    for (int tick = 0; tick < 600 && !ph_particle_count(); tick++) run(1);
    assert_true(ph_particle_count() > 0);
    ph_simulation_draw();
}

TEST(dragging_wins_a_game) {
    assert_wins(drag);
}

TEST(directions_and_confirm_win_a_game) {
    assert_wins(carry);
}

static uint32_t picture_at_rest(void) {
    confirm_at(PILES, 0); /* Undo, which leaves the selection in one place. */
    run(30);
    return ph_simulation_draw();
}

TEST(undo_takes_back_every_move_and_a_wrong_drop_is_no_move) {
    deal();
    uint32_t dealt = picture_at_rest();
    drag((move){COLUMN, 0, WASTE});
    drag((move){COLUMN + 6, 2, COLUMN});
    int moves = 0;
    for (; moves < 60; moves++) {
        move best = next_move();
        drag(best);
        follow(best);
    }
    for (; moves > 2; moves--) press(PH_FIRE);
    assert_int_not_equal(picture_at_rest(), dealt);
    assert_int_equal(picture_at_rest(), dealt);
}
