#include "scene.h"

#include <SDL.h>

static SDL_Surface *surface_of(const scene *given, slot_image source, bool keyed, bool runs) {
    SDL_Surface *made =
        SDL_CreateRGBSurfaceWithFormat(0, source.width, source.height, 8, SDL_PIXELFORMAT_INDEX8);
    /* Equal palettes select SDL's fastest blitters. */
    SDL_Color colors[256];
    for (int slot = 0; slot < 256; slot++) {
        uint32_t rgb = given->palette[slot];
        colors[slot] = (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255};
    }
    SDL_SetPaletteColors(made->format->palette, colors, 0, 256);
    for (int y = 0; y < source.height; y++)
        SDL_memcpy((uint8_t *)made->pixels + y * made->pitch, source.slots + y * source.width,
                   (size_t)source.width);
    SDL_SetColorKey(made, keyed, 0);
    SDL_SetSurfaceRLE(made, keyed && runs);
    return made;
}

/* Skips SDL's clipping when there is nothing to clip. */
static inline void put(const renderer *self, int frame, int x, int y) {
    SDL_Surface *source = self->art[frame], *target = self->target;
    SDL_Rect from = {0, 0, source->w, source->h}, to = {x, y, source->w, source->h};
    if (x >= 0 && y >= 0 && x + source->w <= target->w && y + source->h <= target->h)
        SDL_LowerBlit(source, &from, target, &to);
    else
        SDL_BlitSurface(source, NULL, target, &to);
}

static void run_frames(void *self) {
    each_frame(self, put);
}

static void run_layers(void *self) {
    each_layer(self, put);
}

static renderer onto(SDL_Surface *target, const char *name, void (*run)(void *),
                     const scene *given) {
    return (renderer){name, run, given, target, .pixels = target->pixels, .pitch = target->pitch};
}

int renderers_of_sdl(const scene *given, renderer *out) {
    slot_image background = given->background;
    work kind = given->recipe.work;
    if (kind == TRANSLUCENT || kind == TURNED) return 0; /* It has neither at 8 bits. */
    if (kind == EXPAND) {
        *out = onto(SDL_CreateRGBSurfaceWithFormat(0, background.width, background.height, 32,
                                                   SDL_PIXELFORMAT_RGB888),
                    "SDL 2", run_frames, given);
        out->art[0] = surface_of(given, background, false, false);
        return 1;
    }
    for (int runs = 0; runs < 2; runs++) {
        out[runs] =
            onto(surface_of(given, background, false, false),
                 runs ? "SDL 2, colour key and RLE" : "SDL 2, colour key", run_frames, given);
        for (int i = 0; i < given->frame_count; i++)
            out[runs].art[i] = surface_of(
                given, kind == FLIPPED ? image_mirrored(given->frames[i]) : given->frames[i],
                kind != TILES || i >= FRAMES / 2, runs);
    }
    if (kind != TILES) return 2;
    out[2] = onto(surface_of(given, background, false, false), "SDL 2, cached layers", run_layers,
                  given);
    for (int layer = 0; layer < 2; layer++)
        out[2].art[layer] = surface_of(given, scene_whole_layer(given, layer), layer, layer);
    return 3;
}

static SDL_Surface *full_color_surface(color_image source, SDL_BlendMode mode, bool runs) {
    SDL_Surface *made = SDL_DuplicateSurface(SDL_CreateRGBSurfaceWithFormatFrom(
        source.pixels, source.width, source.height, 32, 4 * source.width,
        mode == SDL_BLENDMODE_NONE ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888));
    SDL_SetSurfaceBlendMode(made, mode);
    SDL_SetSurfaceRLE(made, runs && mode != SDL_BLENDMODE_NONE);
    return made;
}

int renderers_of_sdl_in_full_color(const scene *given, renderer *out) {
    work kind = given->recipe.work;
    if (kind == TURNED) return 0; /* It cannot turn a surface. */
    color_image background = picture_of_slots(given, given->background);
    for (int runs = 0; runs < 2; runs++) {
        out[runs] = onto(full_color_surface(background, SDL_BLENDMODE_NONE, false),
                         runs ? "SDL 2, RLE" : "SDL 2", run_frames, given);
        for (int i = 0; i < given->frame_count; i++) {
            SDL_BlendMode mode = kind == ADDED                     ? SDL_BLENDMODE_ADD
                                 : kind == TILES && i < FRAMES / 2 ? SDL_BLENDMODE_NONE
                                                                   : SDL_BLENDMODE_BLEND;
            out[runs].art[i] = full_color_surface(
                kind == FLIPPED ? picture_mirrored(given->pictures[i]) : given->pictures[i], mode,
                runs);
            if (kind == TRANSLUCENT) SDL_SetSurfaceAlphaMod(out[runs].art[i], 128);
        }
    }
    if (kind != TILES) return 2;
    out[2] = onto(full_color_surface(background, SDL_BLENDMODE_NONE, false), "SDL 2, cached layers",
                  run_layers, given);
    for (int layer = 0; layer < 2; layer++)
        out[2].art[layer] =
            full_color_surface(picture_of_slots(given, scene_whole_layer(given, layer)),
                               layer ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE, true);
    return 3;
}
