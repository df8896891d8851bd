#include "world/particles.h"

#include "gfx/gfx.h"
#include "gfx/palette.h"
#include "world/world.h"

#include <phosphor/sprite.h>

enum { DEFAULT_LIFE = 30, LARGEST = 0xffff, MOST_PARTICLES = 4000000 };

static ph_particle_list *const particles = &ph_world.scene.particles;

int ph_particle_count(void) {
    return particles->count;
}

static void remove_at(int32_t index) {
    particles->items[index] = particles->items[--particles->count];
}

static ph_particle template_of(const ph_burst_def *def) {
    ph_particle model = {.gravity = def->gravity,
                         .drag = def->drag,
                         .unlit = def->unlit,
                         .blend = (uint8_t)def->blend,
                         .sprite = def->sprite,
                         .colors = {PH_WHITE},
                         .size = (uint16_t)ph_clamp(def->size, 1, LARGEST)};
    for (; model.looks < PH_PARTICLE_COLORS && def->colors[model.looks]; model.looks++)
        model.colors[model.looks] = def->colors[model.looks];
    model.looks =
        (uint16_t)ph_max(def->sprite ? ph_sprite_frame_count(def->sprite) : model.looks, 1);
    return model;
}

void ph_burst(ph_vec2 pos, const ph_burst_def *def) {
    PH_REQUIRE(def->speed >= 0 && def->radius >= 0 && def->life >= 0 && def->life <= LARGEST,
               "particles have a negative speed, radius or life, or live over %d ticks; correct it",
               LARGEST);
    ph_require_ticking("ph_burst");
    PH_REQUIRE((unsigned)def->blend < PH_BLEND_MODES,
               "%d is not a blend mode; use a PH_BLEND_ name", (int)def->blend);
    ph_stream *looks = ph_looks_stream();
    ph_particle model = template_of(def);
    int32_t life = def->life ? def->life : DEFAULT_LIFE;
    int32_t spread = def->spread ? def->spread : LARGEST;
    if (ph_max(def->count, 1) > MOST_PARTICLES - particles->count)
        ph_fail("a burst would pass the limit of 4,000,000 particles at once; send out fewer");
    for (int left = ph_max(def->count, 1); left > 0; left--) {
        ph_angle turn = (ph_angle)(ph_stream_range(looks, 0, spread) - spread / 2);
        ph_vec2 way = ph_vec_polar((ph_angle)(def->direction + turn), PH_ONE);
        ph_fix speed = ph_stream_range(looks, def->speed / 4, def->speed);
        model.vel = ph_vec_add(ph_vec_scale(way, speed), def->vel);
        model.pos = ph_vec_add(ph_vec_scale(way, ph_stream_range(looks, 0, def->radius)), pos);
        model.life = (uint16_t)ph_stream_range(looks, (life + 1) / 2, life);
        *PH_ARRAY_PUSH(particles, "its particles") = model;
    }
}

/* They wrap round the world's edge instead of reporting an overflow that harms nothing. */
void ph_particles_tick(void) {
    for (int32_t i = 0; i < particles->count;) {
        ph_particle *each = &particles->items[i];
        if (++each->age > each->life) {
            remove_at(i);
            continue;
        }
        if (each->drag) each->vel = ph_vec_scale(each->vel, PH_ONE - each->drag);
        each->vel.y += each->gravity;
        each->pos.x += each->vel.x;
        each->pos.y += each->vel.y;
        i++;
    }
}

/* One that moves with the camera keeps its place on the screen. */
static inline int pixel_of(ph_fix pos, ph_fix vel, ph_fix between, ph_fix view_move,
                           ph_fix corner) {
    pos = ph_place_between(pos - vel, pos, between);
    return vel && vel == view_move ? ph_pixel_beside(pos, corner) : ph_round(pos);
}

void ph_particles_draw(const ph_view *view, bool unlit) {
    bool has_light = ph_world.drawing.lighting.stage != PH_NO_LIGHTING;
    if (unlit && !has_light) return;
    uint8_t mode = PH_BLEND_NORMAL;
    for (int32_t i = 0; i < particles->count; i++) {
        const ph_particle *each = &particles->items[i];
        if (has_light && each->unlit != unlit) continue;
        int x = pixel_of(each->pos.x, each->vel.x, view->between, view->move.x, view->corner.x);
        int y = pixel_of(each->pos.y, each->vel.y, view->between, view->move.y, view->corner.y);
        int look = (int)((uint32_t)each->age * each->looks / (each->life + 1U));
        int size = each->size;
        if (each->blend != mode) ph_draw_set_blend(mode = each->blend);
        if (each->sprite)
            ph_sprite_draw(each->sprite, look, x, y);
        else if (size == 1)
            ph_draw_point(x, y, each->colors[look]);
        else
            ph_draw_rect((ph_rect){x - size / 2, y - size / 2, size, size}, each->colors[look]);
    }
    if (mode) ph_draw_set_blend(PH_BLEND_NORMAL);
}

static bool is_valid(const ph_particle *each) {
    for (int look = 0; !each->sprite && look < each->looks; look++)
        if (look == PH_PARTICLE_COLORS || !ph_color_valid(each->colors[look])) return false;
    return each->age <= each->life && each->looks > 0 && each->blend < PH_BLEND_MODES;
}

bool ph_particles_validate(void) {
    for (int32_t i = particles->count - 1; i >= 0; i--) {
        const ph_particle *each = &particles->items[i];
        if (!is_valid(each)) return false;
        if (!each->sprite) continue;
        const ph_sprite *sprite = ph_sprite_find(each->sprite);
        if (!sprite || sprite->frame_count < each->looks) remove_at(i);
    }
    return true;
}
