#include "gfx/gfx.h"
#include "platform/sdl/sdl.h"

static SDL_Window *window;
static SDL_Renderer *renderer;
static SDL_Texture *texture;
static int width, height;

static bool refuse(const char *what) {
    ph_log(PH_LOG_ERROR, "%s (%s); run the game on a desktop, or with --headless", what,
           SDL_GetError());
    return false;
}

/* The largest whole scale that leaves room round the window. */
static int desktop_scale(void) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return 1;
    return ph_max(ph_min(desktop.w * 7 / 8 / width, desktop.h * 7 / 8 / height), 1);
}

bool ph_sdl_window_open(const ph_platform_setup *setup) {
    /* Left to itself, SDL settles for a driver that shows nothing. SDL_VIDEODRIVER overrides this.
     */
    SDL_SetHint("SDL_VIDEODRIVER", SDL_getenv("WAYLAND_DISPLAY") ? "wayland,x11" : "x11,KMSDRM");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return refuse("there is no display");
    width = setup->width;
    height = setup->height;
    int scale = setup->scale ? setup->scale : desktop_scale();
    window = SDL_CreateWindow(setup->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              width * scale, height * scale,
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                  (setup->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (window) renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer)
        texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                    width, height);
    SDL_StopTextInput();
    return texture || refuse("the window cannot be opened");
}

/* Where the picture goes, in the display's own pixels: centred, at the largest whole scale, or
 * shrunk to fit a window that is smaller than the game. */
static SDL_Rect picture_rect(SDL_Point *output) {
    SDL_GetRendererOutputSize(renderer, &output->x, &output->y);
    int scale = ph_min(output->x / width, output->y / height);
    SDL_Rect rect = {.w = width * scale, .h = height * scale};
    if (scale == 0) {
        rect.w = ph_max(ph_min(output->x, output->y * width / height), 1);
        rect.h = ph_max(rect.w * height / width, 1);
    }
    rect.x = (output->x - rect.w) / 2;
    rect.y = (output->y - rect.h) / 2;
    return rect;
}

SDL_Point ph_sdl_window_pixel(int x, int y) {
    SDL_Point output, size;
    SDL_Rect rect = picture_rect(&output);
    SDL_GetWindowSize(window, &size.x, &size.y);
    x = (x * output.x / ph_max(size.x, 1) - rect.x) * width / rect.w;
    y = (y * output.y / ph_max(size.y, 1) - rect.y) * height / rect.h;
    return (SDL_Point){ph_clamp(x, 0, width - 1), ph_clamp(y, 0, height - 1)};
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
    SDL_Point output;
    SDL_Rect rect = picture_rect(&output);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, &rect);
    SDL_RenderPresent(renderer);
}

void ph_platform_set_fullscreen(bool fullscreen) {
    if (SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        ph_log(PH_LOG_WARNING, "the window cannot change size: %s", SDL_GetError());
}
