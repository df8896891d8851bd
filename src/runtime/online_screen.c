#include "runtime/online_screen.h"

#include "net/beacon.h"
#include "platform/platform.h"
#include "runtime/online.h"
#include "runtime/online_connect.h"
#include "ui/menu.h"
#include "ui/save_notice.h"
#include "ui/text_field.h"
#include "world/world.h"

enum { WIDTH = 220, FIELD_WIDTH = 130, MARGIN = 8, TEXT_SIZE = 48, MOST_BEACONS_A_TICK = 64 };

/* What a row does, if it is not that of a game that was found. */
enum { PLAYERS = PH_MAX_FOUND_GAMES, HOST, OPEN_ROOM, JOIN_ROOM, LEAVE, NOTE, BACK, MOST_ROWS };

typedef struct page {
    ph_menu_def def;
    int rows[MOST_ROWS], count;
    char labels[MOST_ROWS][TEXT_SIZE], players[TEXT_SIZE];
} page;

static struct screen {
    ph_menu menu;
    bool open;
    int players;
    ph_socket *listener;
    ph_found_games found;
    bool typing;
    ph_text_field code;
    char failure[128];
} shown;

static void add_row(page *sheet, int row, const char *label, const char *value) {
    sheet->def.items[sheet->count] =
        (ph_menu_item){.label = label, .value = value, .disabled = row == NOTE};
    sheet->rows[sheet->count++] = row;
}

static void add_found_games(page *sheet) {
    if (!shown.found.count)
        add_row(sheet, NOTE, shown.listener ? "Looking for games..." : "Cannot look for games",
                NULL);
    for (int i = 0; i < shown.found.count; i++) {
        const ph_found_game *game = &shown.found.items[i];
        char host[TEXT_SIZE];
        ph_network_describe(&game->address, host, sizeof host);
        add_row(sheet, i,
                ph_format(sheet->labels[sheet->count], TEXT_SIZE, "Join %s (%d of %d)", host,
                          game->beacon.players, game->beacon.wanted),
                NULL);
    }
}

static void add_ways_to_connect(page *sheet) {
    if (ph_world.game->players > 2)
        add_row(sheet, PLAYERS, "Players",
                ph_format(sheet->players, TEXT_SIZE, "%d", shown.players));
    if (ph_online_has_relay()) {
        add_row(sheet, OPEN_ROOM, "Open a room", NULL);
        add_row(sheet, JOIN_ROOM, "Join a room", NULL);
    } else if (PH_IN_A_PAGE) {
        add_row(sheet, NOTE, "This game names no relay", NULL);
    }
    if (PH_IN_A_PAGE) return;
    add_row(sheet, HOST, "Host on this network", NULL);
    add_found_games(sheet);
}

static void describe(page *sheet) {
    sheet->def = (ph_menu_def){.title = "Play online", .width = WIDTH};
    sheet->count = 0;
    if (ph_online_current_stage() == PH_OFFLINE) {
        add_ways_to_connect(sheet);
    } else {
        if (*ph_online_room()) add_row(sheet, NOTE, "Room code", ph_online_room());
        add_row(sheet, LEAVE, "Leave the game", NULL);
    }
    add_row(sheet, BACK, "Back", NULL);
}

static void open_screen(void) {
    shown = (struct screen){.open = true, .players = 2};
    if (!PH_IN_A_PAGE && ph_online_current_stage() == PH_OFFLINE)
        shown.listener = ph_network_open_for_broadcasts(PH_BEACON_PORT);
}

static void close_screen(void) {
    if (shown.listener) ph_network_close(shown.listener);
    shown.listener = NULL;
    shown.open = false;
}

/* "Back" stays selected as games come and go above it. */
static void look_for_games(void) {
    page before, after;
    describe(&before);
    uint64_t now = ph_platform_time();
    for (int i = 0; i < MOST_BEACONS_A_TICK; i++) {
        ph_beacon bytes;
        ph_address from;
        int size = ph_network_receive(shown.listener, &from, &bytes, sizeof bytes);
        if (size < 0) break;
        ph_found_games_add(&shown.found, ph_online_game_id(), now, &from, &bytes, (size_t)size);
    }
    ph_found_games_expire(&shown.found, now);
    describe(&after);
    if (shown.menu.selected == before.count - 1) shown.menu.selected = after.count - 1;
}

/* Gives whether the screen stays open, as it does to show a failure. */
static bool report(const char *failure) {
    if (failure) ph_format(shown.failure, sizeof shown.failure, "%s", failure);
    return failure;
}

static bool act(int row, ph_menu_event event) {
    if (row == PLAYERS) {
        int choices = ph_min(ph_world.game->players, PH_MAX_PLAYERS) - 1;
        shown.players = 2 + (shown.players - 2 + (event.change < 0 ? choices - 1 : 1)) % choices;
    }
    if (row == PLAYERS || !event.chosen) return true;
    shown.failure[0] = '\0';
    if (row == OPEN_ROOM) return report(ph_online_open_room(shown.players));
    if (!PH_IN_A_PAGE && row == HOST) return report(ph_online_host_nearby(shown.players));
    if (!PH_IN_A_PAGE && row < PLAYERS)
        return report(ph_online_join_nearby(&shown.found.items[row].address));
    if (row == LEAVE) ph_online_leave_soon();
    shown.typing = row == JOIN_ROOM;
    return shown.typing;
}

static int line_height(void) {
    return ph_text_line_height(&(ph_text_style){.font = ph_menu_style_of(NULL).font});
}

/* A window in the middle of the screen, with room for a heading and two more lines. */
static ph_rect panel(void) {
    int width = ph_min(WIDTH, ph_screen_width()), height = 3 * line_height() + 5 * MARGIN;
    return (ph_rect){(ph_screen_width() - width) / 2, (ph_screen_height() - height) / 2, width,
                     height};
}

static ph_text_field_def code_field(void) {
    return (ph_text_field_def){.rect = {(ph_screen_width() - FIELD_WIDTH) / 2,
                                        panel().y + line_height() + 2 * MARGIN, FIELD_WIDTH,
                                        line_height() + 2 * MARGIN},
                               .length = PH_ROOM_CODE_LENGTH,
                               .letters = PH_ROOM_CODE_LETTERS PH_ROOM_CODE_LOOK_ALIKES};
}

static bool tick_screen(ph_input input, uint32_t pressed) {
    if (!PH_IN_A_PAGE && shown.listener) look_for_games();
    if (shown.typing) {
        ph_text_field_def def = code_field();
        ph_text_field_event event = ph_text_field_step(&shown.code, &def, input, pressed);
        if (event.changed || event.back) shown.failure[0] = '\0';
        shown.typing = !event.back;
        return !event.done || report(ph_online_join_room(shown.code.text, false));
    }
    page sheet;
    describe(&sheet);
    ph_menu_event event = ph_menu_step(&shown.menu, &sheet.def, input, pressed);
    return !event.back && (!(event.chosen || event.change) || act(sheet.rows[event.item], event));
}

static ph_text_style centered(ph_color color) {
    return (ph_text_style){.font = ph_menu_style_of(NULL).font,
                           .color = color,
                           .shadow = PH_BLACK,
                           .align = PH_ALIGN_CENTER};
}

static void draw_panel(const char *heading) {
    ph_text_style style = centered(ph_menu_style_of(NULL).title);
    ph_menu_draw_window(panel());
    ph_text_draw_styled(ph_screen_width() / 2, panel().y + MARGIN, &style, "%s", heading);
}

static void draw_screen(void) {
    if (shown.typing) {
        ph_text_field_def def = code_field();
        draw_panel("Room code");
        ph_text_field_draw_with_caret(&shown.code, &def, true);
    } else {
        page sheet;
        describe(&sheet);
        ph_menu_draw(&shown.menu, &sheet.def);
    }
    if (shown.failure[0]) ph_notice_bar_draw(shown.failure);
}

static bool is_typing(void) {
    return shown.typing;
}

const ph_options_page ph_online_screen = {open_screen, close_screen, tick_screen, draw_screen,
                                          is_typing};

void ph_online_screen_draw_invitation(void) {
    const char *code = ph_online_room();
    bool gathering = *code && ph_online_current_stage() == PH_ONLINE_WAITING;
    if (PH_IN_A_PAGE) ph_network_offer_link(gathering || shown.open ? code : "");
    if (!gathering) return;
    draw_panel("Room code");
    ph_text_style style = centered(ph_menu_style_of(NULL).selected);
    style.verbatim = true;
    style.scale = 2;
    if (ph_text_measure(&style, "%s", code).width > panel().width - MARGIN) style.scale = 1;
    ph_text_draw_styled(ph_screen_width() / 2, code_field().rect.y + MARGIN / 2, &style, "%s",
                        code);
}
