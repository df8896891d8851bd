#include "editor/window.h"

#include "gfx/gfx.h"

#include <SDL.h>

enum { DEFAULT_WIDTH = 1440, DEFAULT_HEIGHT = 900, DENSE_HEIGHT = 1700, TICK_EVERY = 100 };

typedef struct window_host {
    editor *app;
    SDL_Window *window;
    SDL_Surface *picture; /* before it is enlarged for a dense display */
    int scale;
    ui_event last; /* for the mouse and the held keys */
} window_host;

static void hold_key(window_host *host, SDL_KeyboardEvent key) {
    unsigned space = key.keysym.sym != SDLK_SPACE ? host->last.keys & UI_SPACE
                     : key.state                  ? UI_SPACE
                                                  : 0;
    host->last.keys = space | (key.keysym.mod & KMOD_CTRL ? UI_CONTROL : 0U) |
                      (key.keysym.mod & KMOD_SHIFT ? UI_SHIFT : 0U) |
                      (key.keysym.mod & KMOD_LALT ? UI_ALT : 0U);
}

static void send(window_host *host, ui_event event) {
    event.at = host->last.at;
    event.keys = host->last.keys;
    editor_handle(host->app, event);
}

static void take_key(window_host *host, SDL_KeyboardEvent key) {
    hold_key(host, key);
    if (!key.state) return;
    SDL_Keycode code = key.keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.keysym.sym;
    if (host->app->gui.focus && code == SDLK_v && host->last.keys & UI_CONTROL) {
        char *text = SDL_GetClipboardText();
        if (g_utf8_validate(text, -1, NULL))
            send(host, (ui_event){.type = UI_TYPING, .text = text});
        SDL_free(text);
    } else {
        send(host, (ui_event){.type = UI_KEY, .code = code});
    }
}

static void point_at(window_host *host, int x, int y) {
    ph_point at = {x / host->scale, y / host->scale};
    if (at.x == host->last.at.x && at.y == host->last.at.y) return;
    host->last.at = at;
    send(host, (ui_event){.type = UI_MOVE});
}

/* A stroke needs every point that the mouse passed. Anything else needs only the latest. */
static bool is_outdated(const window_host *host) {
    SDL_Event next;
    bool strokes = host->app->drag.type == DRAG_PAINT && host->app->tool <= TOOL_ERASER &&
                   !host->app->drag.erases_box;
    return !strokes &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

static void take_event(window_host *host, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: editor_quit(host->app); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: take_key(host, event->key); break;
    case SDL_TEXTINPUT: send(host, (ui_event){.type = UI_TYPING, .text = event->text.text}); break;
    case SDL_MOUSEMOTION:
        if (!is_outdated(host)) point_at(host, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(host, event->button.x, event->button.y);
        send(host, (ui_event){.type = event->button.state ? UI_PRESS : UI_RELEASE,
                              .code = event->button.button});
        break;
    case SDL_MOUSEWHEEL:
        send(host, (ui_event){.type = UI_WHEEL, .wheel = {event->wheel.x, -event->wheel.y}});
        break;
    default: break;
    }
}

static bool present(window_host *host) {
    SDL_Surface *surface = SDL_GetWindowSurface(host->window);
    if (!surface) return false;
    editor_resize(host->app, surface->w / host->scale, surface->h / host->scale);
    editor_draw(host->app);
    ph_platform_frame frame = ph_gfx_frame(0, 0);
    frame.width = host->app->gui.screen.width;
    frame.height = host->app->gui.screen.height;
    if (!host->picture || host->picture->w != frame.width || host->picture->h != frame.height) {
        SDL_FreeSurface(host->picture);
        host->picture = SDL_CreateRGBSurfaceWithFormat(0, frame.width, frame.height, 32,
                                                       SDL_PIXELFORMAT_RGB888);
        if (!host->picture) return false;
    }
    ph_gfx_expand(&frame, host->picture->pixels, host->picture->pitch);
    SDL_Rect whole = {0, 0, frame.width * host->scale, frame.height * host->scale};
    SDL_BlitScaled(host->picture, NULL, surface, &whole);
    /* This fails while the window is being resized, and another event then follows. */
    SDL_UpdateWindowSurface(host->window);
    g_autofree char *title = editor_title(host->app);
    if (strcmp(title, SDL_GetWindowTitle(host->window)) != 0)
        SDL_SetWindowTitle(host->window, title);
    return true;
}

static bool open_window(window_host *host) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_Rect space;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_GetDisplayUsableBounds(0, &space) != 0) return false;
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 && !g_getenv("SDL_VIDEODRIVER")) {
        SDL_SetError("there is no display");
        return false;
    }
    int scale = host->scale = space.h >= DENSE_HEIGHT ? 2 : 1;
    int width = CLAMP(space.w / scale, EDITOR_MIN_WIDTH, DEFAULT_WIDTH);
    int height = CLAMP(space.h / scale, EDITOR_MIN_HEIGHT, DEFAULT_HEIGHT);
    host->window =
        SDL_CreateWindow("Phosphor editor", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         width * scale, height * scale, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE);
    /* SDL may make the window anew to give it a surface, which should not be seen. */
    if (!host->window || !SDL_GetWindowSurface(host->window)) return false;
    SDL_SetWindowMinimumSize(host->window, EDITOR_MIN_WIDTH * scale, EDITOR_MIN_HEIGHT * scale);
    SDL_ShowWindow(host->window);
    editor_resize(host->app, width, height);
    editor_reset_view(host->app);
    return true;
}

static bool run(window_host *host) {
    editor *app = host->app;
    for (bool stale = true; !app->finished;) {
        if (stale && !present(host)) return false;
        bool was_playing = app->playing;
        SDL_Event event;
        bool waiting = SDL_WaitEventTimeout(&event, TICK_EVERY);
        stale = editor_tick(app, (int64_t)SDL_GetTicks64()) || waiting;
        if (was_playing && !app->playing) SDL_RaiseWindow(host->window);
        for (; waiting && !app->finished; waiting = SDL_PollEvent(&event)) take_event(host, &event);
    }
    return true;
}

bool editor_run_window(const char *path, editor_options options, GError **error) {
    g_autoptr(editor) app = editor_new(options);
    if (!editor_open(app, path, error)) return false;
    window_host host = {.app = app};
    bool ran =
        (open_window(&host) && run(&host)) ||
        mistake(error, path, 0, "the editor's window cannot be shown: %s; run it on a desktop",
                SDL_GetError());
    SDL_FreeSurface(host.picture);
    SDL_Quit();
    return ran;
}
