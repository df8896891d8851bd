#include "world/fade.h"

#include "world/view.h"
#include "world/world.h"

static ph_run_state *const run = &ph_world.run;

static bool ramp_is_valid(const ph_ramp *ramp) {
    return (uint32_t)ramp->from <= PH_ONE && (uint32_t)ramp->to <= PH_ONE && ramp->age >= 0;
}

bool ph_fade_valid(void) {
    return ramp_is_valid(&run->fade) && ramp_is_valid(&run->flash);
}

static ph_fix amount_of(const ph_ramp *ramp) {
    if (ramp->age >= ramp->length) return ramp->to;
    return ph_lerp(ramp->from, ramp->to, ph_ratio(ramp->age, ramp->length));
}

void ph_fade_to(ph_color color, ph_fix amount, ph_duration length) {
    ph_require_ticking("ph_fade_to");
    run->fade = (ph_ramp){color ? color : PH_BLACK, amount_of(&run->fade),
                          ph_clamp(amount, 0, PH_ONE), 0, ph_duration_ticks(length)};
}

void ph_fade_clear(ph_duration length) {
    ph_fade_to(run->fade.color, 0, length);
}

bool ph_fading(void) {
    return run->fade.age < run->fade.length;
}

void ph_screen_flash(ph_color color, ph_duration length) {
    ph_require_ticking("ph_screen_flash");
    run->flash = (ph_ramp){color ? color : PH_WHITE, PH_ONE, 0, 0, ph_duration_ticks(length)};
}

void ph_fade_tick(void) {
    run->fade.age += run->fade.age < run->fade.length;
    run->flash.age += run->flash.age < run->flash.length;
}

/* A flash over a fade comes to one move of the palette, towards a mix of their colours. */
ph_fix ph_fade_now(ph_color *color) {
    ph_fix fade = amount_of(&run->fade);
    ph_fix flash = amount_of(&run->flash) / (ph_comfort.less_flashing ? 5 : 1);
    ph_fix both = fade + ph_mul(PH_ONE - fade, flash);
    if (!flash)
        *color = run->fade.color;
    else if (!fade)
        *color = run->flash.color;
    else
        *color = ph_color_mix(run->fade.color, run->flash.color, ph_div(flash, both));
    return both;
}
