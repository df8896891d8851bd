/* Prints the buttons of the game that it is linked with. Each has a line, with tabs between the
 * player from 1, the action's name, its label, and the button's name. */
#include "input/bindings.h"

#include "world/registry.h"

#include <stdio.h>

int main(void) {
    ph_bindings_start(ph_registry.game->actions);
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        for (ph_action action = 0; action < PH_MAX_ACTIONS; action++)
            for (int place = 0; place < PH_MAX_BINDINGS; place++) {
                const char *button =
                    ph_button_name((ph_button)ph_bindings_of(player)->buttons[action][place]);
                if (button)
                    printf("%d\t%s\t%s\t%s\n", player + 1, ph_action_name(action),
                           ph_action_label(action), button);
            }
    return fflush(stdout) != 0;
}
