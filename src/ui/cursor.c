#include "ui/cursor.h"

#include "ui/options.h"
#include "world/world.h"

#include <phosphor/sprite.h>

void ph_cursor_set(ph_sprite_id sprite) {
    ph_require_ticking("ph_cursor_set");
    PH_REQUIRE(!sprite || ph_sprite_exists(sprite),
               "ph_cursor_set was given no sprite of this game; give a SPRITE_ name, or 0");
    ph_world.run.cursor = (ph_cursor_state){.sprite = sprite};
}

void ph_cursor_hide(void) {
    ph_require_ticking("ph_cursor_hide");
    ph_world.run.cursor = (ph_cursor_state){.hidden = true};
}

/* A reload may have taken the sprite away. */
static bool has_sprite(void) {
    return ph_world.run.cursor.sprite && ph_sprite_exists(ph_world.run.cursor.sprite);
}

/* No tick runs under the options, so a drawn cursor would stand still there. */
bool ph_cursor_is_systems(void) {
    if (ph_options_showing()) return true;
    return ph_world.run.cursor.hidden ? ph_world.scene.pause.open : !has_sprite();
}

void ph_cursor_draw(void) {
    uint32_t local = ph_world.local.bit;
    const ph_input_state *own = &ph_world.run.input[local ? __builtin_ctz(local) : 0];
    ph_point at = local ? ph_world.local.mouse : (ph_point){own->now.mouse_x, own->now.mouse_y};
    if (own->uses_mouse && has_sprite() && !ph_options_showing())
        ph_sprite_draw(ph_world.run.cursor.sprite, 0, at.x, at.y);
}
