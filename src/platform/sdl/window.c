#include "gfx/gfx.h"
#include "platform/hosted/viewport.h"
#include "platform/sdl/title_bar.h"

ph_sdl_display ph_sdl_shown;

static SDL_Texture *texture;

static ph_point window_size(const ph_platform_setup *setup) {
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    ph_point game = {setup->width, setup->height};
    int scale =
        setup->scale ? setup->scale : ph_viewport_scale(game, (ph_point){desktop.w, desktop.h});
    return (ph_point){game.x * scale, game.y * scale};
}

static bool create_window(const ph_platform_setup *setup) {
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    SDL_SetHint("SDL_APP_NAME", setup->title); /* for the desktop's volume controls */
    /* By default even a small window asks the desktop to turn its compositor off. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!ph_sdl_video_start()) return false;
    ph_point size = window_size(setup);
    bool own_title_bar = ph_sdl_title_bar_needed();
    /* It starts hidden, since SDL makes it anew for each kind of renderer that it tries. */
    SDL_Window *window =
        SDL_CreateWindow(setup->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                         size.y + (own_title_bar ? PH_SDL_TITLE_BAR_HEIGHT : 0),
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (own_title_bar ? SDL_WINDOW_BORDERLESS : 0) |
                             (setup->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    ph_sdl_shown.window = window;
    if (window) ph_sdl_shown.renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (window && !ph_sdl_shown.renderer) ph_sdl_shown.renderer = SDL_CreateRenderer(window, -1, 0);
    if (ph_sdl_shown.renderer) SDL_ShowWindow(window);
    SDL_StopTextInput();
    return true;
}

static void adapt_window(const ph_platform_setup *setup) {
    SDL_SetWindowTitle(ph_sdl_shown.window, setup->title);
    if (setup->width == ph_sdl_shown.size.x && setup->height == ph_sdl_shown.size.y) return;
    ph_point size = window_size(setup);
    SDL_SetWindowSize(ph_sdl_shown.window, size.x,
                      size.y + ph_sdl_title_bar_height(ph_sdl_shown.window));
}

bool ph_sdl_window_open(const ph_platform_setup *setup) {
    if (ph_sdl_shown.window)
        adapt_window(setup);
    else if (!create_window(setup))
        return false;
    if (ph_sdl_shown.window) ph_sdl_title_bar_attach(ph_sdl_shown.window);
    ph_sdl_shown.size = (ph_point){setup->width, setup->height};
    if (ph_sdl_shown.renderer && ph_sdl_texture_open()) return true;
    ph_log(PH_LOG_ERROR,
           "the window cannot be opened (%s); run the game on a desktop, or with --headless",
           SDL_GetError());
    return false;
}

bool ph_sdl_texture_open(void) {
    if (texture) SDL_DestroyTexture(texture);
    texture =
        SDL_CreateTexture(ph_sdl_shown.renderer, SDL_PIXELFORMAT_RGB888,
                          SDL_TEXTUREACCESS_STREAMING, ph_sdl_shown.size.x, ph_sdl_shown.size.y);
    return texture;
}

/* The part of the window that is below any title bar of ours, in the display's pixels. */
typedef struct game_area {
    int top;
    ph_point size;
    float density; /* Pixels for each of the window's units: more than 1 on a high-DPI display. */
} game_area;

static game_area find_game_area(void) {
    game_area area = {0};
    int width = 0;
    SDL_GetRendererOutputSize(ph_sdl_shown.renderer, &area.size.x, &area.size.y);
    SDL_GetWindowSize(ph_sdl_shown.window, &width, NULL);
    area.density = (float)area.size.x / (float)ph_max(width, 1);
    area.top = (int)((float)ph_sdl_title_bar_height(ph_sdl_shown.window) * area.density);
    area.size.y -= area.top;
    return area;
}

ph_point ph_sdl_window_pixel(int x, int y) {
    game_area area = find_game_area();
    ph_point pixel = {(int)((float)x * area.density), (int)((float)y * area.density) - area.top};
    return ph_viewport_pixel(ph_sdl_shown.size, area.size, pixel);
}

int ph_sdl_window_rate(void) {
    SDL_RendererInfo info;
    SDL_DisplayMode mode;
    bool waits = SDL_GetRendererInfo(ph_sdl_shown.renderer, &info) == 0 &&
                 info.flags & SDL_RENDERER_PRESENTVSYNC;
    if (!waits ||
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(ph_sdl_shown.window), &mode) != 0)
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
    game_area area = find_game_area();
    ph_rect to = ph_viewport_in(ph_sdl_shown.size, area.size);
    SDL_RenderClear(ph_sdl_shown.renderer);
    SDL_RenderCopy(ph_sdl_shown.renderer, texture, NULL,
                   &(SDL_Rect){to.x, area.top + to.y, to.width, to.height});
    ph_sdl_title_bar_draw(ph_sdl_shown.window, area.density);
    SDL_RenderPresent(ph_sdl_shown.renderer);
}

void ph_sdl_window_set_fullscreen(bool fullscreen) {
    if (SDL_SetWindowFullscreen(ph_sdl_shown.window,
                                fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        ph_log(PH_LOG_WARNING, "the window cannot change size: %s", SDL_GetError());
}
