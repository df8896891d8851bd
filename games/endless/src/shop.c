/* The shop between waves. */
#include "look.h"
#include "waves.h"

enum { LAUNCH = ITEM_COUNT, ROWS, LIST_LEFT = 8, LIST_BOTTOM = 193, DETAIL_MIDDLE = 256 };

/* `tapped` is the row that a finger last chose, or ROWS. */
PH_FIELDS(shop, (ph_menu, menu), (int32_t, glow), (int32_t, next_wave), (int32_t, tapped));

/* Rows for a thumb take the heading's room too. */
static ph_menu_item slot(int row) {
    int height = ph_touch_in_use() ? 23 : 19;
    return (ph_menu_item){
        .rect = {LIST_LEFT + 4, LIST_BOTTOM - (ROWS - row) * height, 180, height}};
}

static const ph_menu_style list_style = {.move_sound = SOUND_MOVE};
static const ph_menu_def list = {.item = slot, .count = ROWS, .style = &list_style};

static void start(void) {
    PH_SCENE_STATE(shop)->next_wave = ph_min(PH_GAME_STATE()->wave + 1, LAST_WAVE);
    PH_SCENE_STATE(shop)->tapped = ROWS;
    scores_save_so_far();
    ph_music_play(MUSIC_SHOP);
}

static int32_t next_wave(void) {
    return PH_SCENE_STATE(shop)->next_wave;
}

static void launch(void) {
    PH_GAME_STATE()->wave = next_wave();
    ph_sound_play(SOUND_CHOOSE);
    ph_scene_fade(&play_scene, ph_ticks(FADE_TICKS));
}

/* A finger cannot hover, so its first tap on an item only shows what that is. */
static bool only_looks(shop *me, int row) {
    if (!ph_touch_in_use() || !ph_player_pressed(PH_ANY_PLAYER, PH_CLICK)) return false;
    bool first = me->tapped != row;
    me->tapped = row;
    return first;
}

static void tick(void) {
    shop *me = PH_SCENE_STATE(shop);
    if (me->glow > 0) me->glow--;
    game_allow_leaving();
    if (ph_scene_leaving() || ph_scene_age() < FADE_TICKS) return;
    ph_menu_event event = ph_menu_tick(&me->menu, &list);
    if (!event.chosen && !ph_fresh_press(PH_FIRE)) return;
    if (event.item == LAUNCH) {
        launch();
    } else if (only_looks(me, event.item)) {
        ph_sound_play(SOUND_MOVE);
    } else if (item_buy((item)event.item)) {
        me->glow = 8;
        ph_sound_play(SOUND_BUY);
    } else {
        ph_sound_play(SOUND_REFUSE);
    }
}

static void draw_row(int row, const shop *me) {
    ph_rect face = slot(row).rect;
    face.height--;
    int y = face.y + face.height / 2 - 9;
    bool chosen = row == me->menu.selected, open = row == LAUNCH || item_affordable((item)row);
    ph_sprite_draw_window(SPRITE_SLOT, chosen, face);
    ph_sprite_draw_styled(SPRITE_ICON, row, LIST_LEFT + 17, y + 9,
                          &(ph_sprite_style){.flash = chosen && me->glow > 0 ? PH_WHITE : 0});
    if (row == LAUNCH) {
        LABEL(LIST_LEFT + 32, y + 5, FONT_LABEL, LEFT, "LAUNCH");
        if (ph_player_present(PH_PLAYER_2))
            LABEL(LIST_LEFT + 180, y + 5, FONT_LABEL_GOLD, RIGHT, "2 PLAYERS");
        return;
    }
    item which = (item)row;
    ph_text_style name = {.font = FONT_LABEL}, price = {.font = FONT_LABEL_GOLD};
    if (!open) {
        name = (ph_text_style){.font = FONT_LABEL_PLAIN, .color = DIM};
        price = (ph_text_style){.font = FONT_LABEL_PLAIN,
                                .color = item_sold_out(which) ? DIM : PH_RGB(0xd63540)};
    }
    price.align = PH_ALIGN_RIGHT;
    ph_text_draw_styled(LIST_LEFT + 32, y + 5, &name, "%s", items[which].name);
    pips_draw(which, LIST_LEFT + 112, y + 6, 6);
    if (item_sold_out(which))
        ph_text_draw_styled(LIST_LEFT + 180, y + 5, &price, "MAX");
    else
        ph_text_draw_styled(LIST_LEFT + 180, y + 5, &price, "%d", item_price(which));
}

/* One figure of the ship's, and what the chosen item would make of it. */
static void draw_figure(int line, const char *name, int32_t now, int32_t then) {
    int y = 116 + line * 11;
    ph_text_draw_styled(208, y, &(ph_text_style){.color = now == then ? DIM : PALE}, "%s", name);
    ph_text_style style = {.color = PALE, .align = PH_ALIGN_RIGHT};
    if (now == then) {
        ph_text_draw_styled(305, y, &style, "%d", now);
        return;
    }
    style.color = then > now ? PH_RGB(0xbfe360) : PH_RGB(0xf26555);
    ph_text_draw_styled(305, y, &style, "%d>%d", now, then);
}

static void draw_figures(int row) {
    const game *state = PH_GAME_STATE();
    int32_t levels[ITEM_COUNT];
    for (item each = 0; each < ITEM_COUNT; each++)
        levels[each] = state->levels[each] + ((int)each == row && !item_sold_out(each));
    ship_stats now = stats_at(state->levels), then = stats_at(levels);
    int32_t second = ph_duration_ticks(ph_seconds(1));
    draw_figure(0, "Damage", now.damage, then.damage);
    draw_figure(1, "Rate", 60 * second / now.reload, 60 * second / then.reload);
    draw_figure(2, "Targets", now.pierce + 1, then.pierce + 1);
    draw_figure(3, "Bolts", now.bolts, then.bolts);
    draw_figure(4, "Speed", ph_round(now.speed * second), ph_round(then.speed * second));
    draw_figure(5, "Shield", now.charges, then.charges);
    draw_figure(6, "Ships", state->ships,
                state->ships + levels[ITEM_SHIP] - state->levels[ITEM_SHIP]);
}

static void draw_details(int row) {
    ph_text_style about = {.color = PALE, .align = PH_ALIGN_CENTER, .wrap = 100};
    ph_text_style footnote = {.color = PH_RGB(0x1fbab0), .align = PH_ALIGN_CENTER};
    if (row == LAUNCH) {
        LABEL(DETAIL_MIDDLE, 41, FONT_LABEL_GOLD, CENTER, "WAVE %d", next_wave());
        ph_text_draw_styled(DETAIL_MIDDLE, 54, &about, "Credits keep until you spend them.");
        if (wave_has_boss(next_wave()))
            ph_text_draw_styled(DETAIL_MIDDLE, 91, &footnote, "A boss is waiting");
        return;
    }
    LABEL(DETAIL_MIDDLE, 41, FONT_LABEL_GOLD, CENTER, "%s", items[row].name);
    ph_text_draw_styled(DETAIL_MIDDLE, 54, &about, "%s", items[row].about);
    if (ph_touch_in_use() && PH_SCENE_STATE(shop)->tapped == row && item_affordable((item)row))
        ph_text_draw_styled(DETAIL_MIDDLE, 91, &footnote, "Tap again to buy");
    else
        ph_text_draw_styled(DETAIL_MIDDLE, 91, &footnote, "You have %d of %d",
                            item_owned((item)row), items[row].most);
}

static void draw(void) {
    const shop *me = PH_SCENE_STATE(shop);
    const game *state = PH_GAME_STATE();
    ph_sprite_draw(SPRITE_DOCK, 0, 0, 0);
    if (!ph_touch_in_use()) {
        ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){LIST_LEFT - 3, 3, 194, 28});
        LABEL(LIST_LEFT + 94, 9, FONT_HEADING, CENTER, "SUPPLY DOCK");
    }
    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){200, 3, 115, 28});
    ph_sprite_draw(SPRITE_CREDIT, ph_scene_age() / 6 % 6, 215, 17);
    LABEL(307, 9, FONT_HEADING_FIRE, RIGHT, "%d", state->credits);

    int top = ph_touch_in_use() ? 3 : 32;
    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){LIST_LEFT - 3, top, 194, 198 - top});
    for (int row = 0; row < ROWS; row++) draw_row(row, me);

    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){200, 32, 115, 76});
    draw_details(me->menu.selected);
    ph_sprite_draw_window(SPRITE_WINDOW, 0, (ph_rect){200, 109, 115, 89});
    draw_figures(me->menu.selected);
}

PH_SCENE(shop, .covers_screen = true, .pausable = true, .joinable = true, .start = start,
         .tick = tick, .draw_behind = draw);
