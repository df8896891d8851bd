#include "runtime/requests.h"

#include "input/devices.h"
#include "ui/choices.h"
#include "ui/controls.h"
#include "ui/cursor.h"
#include "ui/options.h"
#include "world/world.h"

enum { LONGEST_RUMBLE = 10000 };

static void send_change(ph_request_type type, int *sent, int wanted) {
    if (wanted != *sent) ph_platform_request(&(ph_request){type, .value = wanted});
    *sent = wanted;
}

void ph_requests_send_mode(ph_requests_sent *sent, bool debugging) {
    const ph_device_requests *asked = &ph_world.requests;
    ph_input_mode mode = {.menu = true,
                          .capturing = ph_controls_waiting(),
                          .typing = ph_options_typing(),
                          .text_field = ph_options_typing()};
    if (!ph_options_showing())
        mode = (ph_input_mode){
            .joinable_players = ph_world.current_scene->joinable && !ph_world.local.online
                                    ? ph_min(ph_world.game->players, PH_MAX_PLAYERS)
                                    : 0,
            .menu = asked->menu || asked->text_field || ph_world.scene.pause.open,
            .typing = asked->typing || asked->text_field,
            .text_field = asked->text_field};
    ph_devices_set_mode(mode);
    send_change(PH_REQUEST_HIDE_CURSOR, &sent->cursor_hidden,
                !debugging && !ph_cursor_is_systems());
    send_change(PH_REQUEST_TYPING, &sent->typing, mode.typing + mode.text_field);
    send_change(PH_REQUEST_RIGHT_STICK, &sent->right_stick,
                sent->right_stick || asked->right_stick);
}

static void rumble(ph_device device, ph_rumble_request request) {
    if (device < PH_DEVICE_PAD || request.ticks <= 0 || ph_chosen.no_rumble) return;
    int64_t milliseconds = (int64_t)request.ticks * 1000000 / ph_tick_millihertz();
    ph_platform_request(&(ph_request){
        PH_REQUEST_RUMBLE, ph_min(request.strength, UINT16_MAX), (int)device - PH_DEVICE_PAD,
        milliseconds < LONGEST_RUMBLE ? (int)milliseconds : LONGEST_RUMBLE});
}

void ph_requests_send_tick(void) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++) {
        rumble(ph_seat_device(player), ph_world.requests.rumbles[player]);
        if (ph_world.requests.removals[player]) ph_devices_remove_player(player);
    }
}
