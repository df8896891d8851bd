#include "world/lighting.h"

#include "base/hash.h"
#include "gfx/surface.h"
#include "world/actor_draw.h"
#include "world/actors.h"
#include "world/level.h"
#include "world/split.h"

enum { SHALLOWEST = 8, DEEPEST = 48 };

static ph_lighting *const lighting = &ph_world.drawing.lighting;

void ph_light_set_ambient(ph_color color) {
    ph_require_ticking("ph_light_set_ambient");
    ph_world.scene.ambient = color;
}

/* From 0 to PH_ONE, gliding to a new value every `period` ticks. */
static ph_fix noise(uint32_t seed, uint32_t period) {
    uint32_t time = (uint32_t)ph_world.scene.age + seed % period, key = ph_hash_word(seed, period);
    return ph_lerp((ph_fix)(ph_hash_word(key, time / period) >> 16),
                   (ph_fix)(ph_hash_word(key, time / period + 1) >> 16),
                   (ph_fix)(time % period * PH_ONE / period));
}

static ph_fix flickering(ph_fix radius, ph_fix flicker) {
    if (flicker <= 0) return radius;
    uint32_t seed = ph_hash_word(PH_HASH_START, lighting->seed);
    ph_fix share = ph_min(flicker, PH_ONE) / (ph_comfort.less_flashing ? 4 : 1);
    return radius - ph_mul(ph_mul(radius, share), (2 * noise(seed, 11) + noise(seed, 4)) / 3);
}

static void add(ph_point at, const ph_light *light, ph_fix scale) {
    PH_REQUIRE(light->radius <= PH_MAX_LIGHT_RADIUS,
               "a light's radius is %d pixels, and the most is %d; for a ph_fix use ph_round",
               (int)light->radius, PH_MAX_LIGHT_RADIUS);
    lighting->seed++;
    int64_t radius = (int64_t)ph_max(light->radius, 0) * scale, most = PH_FIX(PH_MAX_LIGHT_RADIUS);
    ph_light_source source = {
        .at = {at.x + ph_round(light->offset.x), at.y + ph_round(light->offset.y)},
        .radius = (ph_fix)(radius < most ? radius : most),
        .color = light->color ? light->color : PH_WHITE,
        .cone = light->cone,
        .direction = light->direction,
        .shadows = light->shadows};
    if (!ph_light_map_place(&lighting->map, &source)) return;
    source.radius = ph_max(flickering(source.radius, light->flicker), PH_ONE);
    *PH_ARRAY_PUSH(&lighting->sources, "its lights") = source;
}

void ph_light_draw(int x, int y, const ph_light *light) {
    PH_REQUIRE(lighting->stage == PH_GATHERING_LIGHTS,
               "ph_light_draw was used outside a draw_lights hook, where it would come too late or "
               "too early; give the kind or the scene that hook, and call it there");
    if (lighting->stage == PH_GATHERING_LIGHTS) add((ph_point){x, y}, light, PH_ONE);
}

static void add_own_light(const ph_actor *actor, ph_light light, ph_point at) {
    if (actor->flip_x) {
        light.offset.x = -light.offset.x;
        light.direction = (ph_angle)(PH_DEGREES(180) - light.direction);
    }
    if (actor->flip_y) {
        light.offset.y = -light.offset.y;
        light.direction = (ph_angle)-light.direction;
    }
    light.direction += actor->angle;
    light.offset = ph_vec_scale(light.offset, actor->scale);
    if (actor->angle) light.offset = ph_vec_rotate(light.offset, actor->angle);
    if (actor->transparency)
        light.color =
            ph_color_translucent(light.color ? light.color : PH_WHITE, actor->transparency);
    add(at, &light, actor->scale);
}

/* Each light's flicker has a seed that stays the same from frame to frame. */
static void gather(const ph_view *view) {
    lighting->sources.count = 0;
    lighting->seed = 0;
    if (ph_world.current_scene->draw_lights) ph_world.current_scene->draw_lights();
    PH_EACH_RECORD (actor) {
        const ph_kind *kind = ph_actor_kind(actor);
        if (!kind->light.radius && !kind->draw_lights) continue;
        if (actor->hidden || actor->stage_of_life == PH_ACTOR_ENDED) continue;
        ph_point at = ph_actor_pixel(view, actor);
        lighting->seed = actor->handle << 8;
        if (kind->light.radius && actor->scale > 0) add_own_light(actor, kind->light, at);
        if (kind->draw_lights) kind->draw_lights(actor, at.x, at.y);
    }
}

static void add_solids(const ph_tiles *layer, ph_area pixels) {
    int32_t width = layer->tile_width, height = layer->tile_height;
    ph_area cells =
        ph_area_shared((ph_area){0, 0, layer->columns, layer->rows},
                       (ph_area){ph_divide_down(pixels.left - layer->left, width),
                                 ph_divide_down(pixels.top - layer->top, height),
                                 ph_divide_down(pixels.right - 1 - layer->left, width) + 1,
                                 ph_divide_down(pixels.bottom - 1 - layer->top, height) + 1});
    for (int32_t row = cells.top; row < cells.bottom; row++)
        for (int32_t column = cells.left; column < cells.right; column++) {
            ph_tile_cell cell = layer->cell_at(layer, column, row);
            int32_t x = layer->left + column * width, y = layer->top + row * height;
            for (const ph_tile_block *block = cell.blocks; cell.count > 0; cell.count--, block++)
                if (!block->one_way)
                    ph_light_map_add_solid(&lighting->map,
                                           (ph_area){x + block->left, y + block->top,
                                                     x + block->right, y + block->bottom});
        }
}

void ph_lighting_start(const ph_view *view) {
    ph_color ambient =
        ph_world.scene.ambient ? ph_world.scene.ambient : ph_world.current_scene->ambient;
    lighting->stage = ambient ? PH_GATHERING_LIGHTS : PH_NO_LIGHTING;
    if (!ambient) return;
    ph_light_map *map = &lighting->map;
    ph_light_map_start(map, ambient);
    if (view->player == __builtin_ctz(ph_views_shown()))
        ph_light_map_age_masks(map, !lighting->knows_solids);
    lighting->knows_solids = true;
    gather(view);
    ph_area pixels = ph_light_map_clear_solids(map);
    /* A wall that is seen from above and in front has a face of about a tile. */
    map->depth = ph_clamp(ph_floor(ph_level_tile_size().y) * 2, SHALLOWEST, DEEPEST);
    for (const ph_tiles *layer = ph_level_solids(); layer; layer = layer->next)
        if (!ph_area_is_empty(pixels)) add_solids(layer, pixels);
    for (int32_t i = 0; i < lighting->sources.count; i++)
        ph_light_map_add(map, &lighting->sources.items[i]);
    lighting->stage = PH_DRAWING_BACKGROUND;
}

/* The other surface takes over with the same clip and origin. */
static void swap_surfaces(void) {
    ph_surface was = ph_screen;
    ph_screen = lighting->other;
    lighting->other = was;
    ph_draw_set_clip((ph_rect){was.clip.left, was.clip.top, was.clip.right - was.clip.left,
                               was.clip.bottom - was.clip.top});
    ph_draw_set_origin(was.origin);
}

/* The light must not fall on unlit pixels that are on the screen already. So whatever is lit in
 * front of those is drawn and lit on a clear surface, which is then laid over the screen. */
void ph_lighting_choose(bool lit) {
    ph_lighting_stage stage = lighting->stage;
    bool was_lit = stage == PH_DRAWING_LIT || stage == PH_DRAWING_LIT_OFF_SCREEN;
    if (stage == PH_NO_LIGHTING || (lit && was_lit)) return;
    lighting->stage = !lit                        ? PH_DRAWING_UNLIT
                      : stage == PH_DRAWING_UNLIT ? PH_DRAWING_LIT_OFF_SCREEN
                                                  : PH_DRAWING_LIT;
    if (was_lit) ph_light_map_apply(&lighting->map);
    if (stage == PH_DRAWING_LIT_OFF_SCREEN) {
        swap_surfaces();
        ph_surface_draw(&lighting->other, (ph_point){0}, (ph_point){0}, NULL);
    } else if (lighting->stage == PH_DRAWING_LIT_OFF_SCREEN) {
        if (!lighting->other.pixels)
            lighting->other = ph_surface_make(ph_screen.width, ph_screen.height, "its lights");
        swap_surfaces();
        ph_surface_erase(&ph_screen);
    }
}

void ph_lighting_abandon(void) {
    if (lighting->stage == PH_DRAWING_LIT_OFF_SCREEN) swap_surfaces();
    lighting->stage = PH_NO_LIGHTING;
    lighting->knows_solids = false;
}
