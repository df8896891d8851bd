#include "gfx/gfx.h"
#include "platform/hosted/viewport.h"
#include "platform/sdl/sdl.h"

static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *texture;
static ph_point game;

static bool refuse(const char *what) {
    ph_log(PH_LOG_ERROR, "%s (%s); run the game on a desktop, or with --headless", what,
           SDL_GetError());
    return false;
}

bool ph_sdl_window_open(const ph_platform_setup *setup) {
    /* Left to itself, SDL settles for a driver that shows nothing. SDL_VIDEODRIVER overrides this.
     */
    SDL_SetHint("SDL_VIDEODRIVER", SDL_getenv("WAYLAND_DISPLAY") ? "wayland,x11" : "x11,KMSDRM");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return refuse("there is no display");
    game = (ph_point){setup->width, setup->height};
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    int scale =
        setup->scale ? setup->scale : ph_viewport_scale(game, (ph_point){desktop.w, desktop.h});
    window = SDL_CreateWindow(setup->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              game.x * scale, game.y * scale,
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                  (setup->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (window) renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer)
        texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                    game.x, game.y);
    SDL_StopTextInput();
    return texture || refuse("the window cannot be opened");
}

/* On a high-DPI display there are more of these than the window's size says. */
static ph_point output_pixels(void) {
    ph_point size = {0, 0};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    return size;
}

ph_point ph_sdl_window_pixel(int x, int y) {
    ph_point output = output_pixels(), size = {0, 0};
    SDL_GetWindowSize(window, &size.x, &size.y);
    return ph_viewport_pixel(
        game, output,
        (ph_point){x * output.x / ph_max(size.x, 1), y * output.y / ph_max(size.y, 1)});
}

int ph_sdl_window_rate(void) {
    SDL_RendererInfo info;
    SDL_DisplayMode mode;
    bool waits =
        SDL_GetRendererInfo(renderer, &info) == 0 && info.flags & SDL_RENDERER_PRESENTVSYNC;
    if (!waits || SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) != 0)
        return 0;
    return mode.refresh_rate * 1000;
}

void ph_platform_show(const ph_platform_frame *frame) {
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) == 0) {
        ph_gfx_expand(frame, pixels, pitch);
        SDL_UnlockTexture(texture);
    }
    ph_rect to = ph_viewport_in(game, output_pixels());
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, &(SDL_Rect){to.x, to.y, to.width, to.height});
    SDL_RenderPresent(renderer);
}

void ph_platform_set_fullscreen(bool fullscreen) {
    if (SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        ph_log(PH_LOG_WARNING, "the window cannot change size: %s", SDL_GetError());
}
