#include "editor/window.h"

#include "gfx/gfx.h"

#include <SDL.h>

enum { USUAL_WIDTH = 1440, USUAL_HEIGHT = 900, DENSE_HEIGHT = 1700, TICK_EVERY = 100 };

typedef struct desktop {
    editor *app;
    SDL_Window *window;
    SDL_Surface *picture; /* before it is enlarged for a dense display */
    int scale;
    ui_event last; /* for the mouse and the held keys */
} desktop;

static void hold_key(desktop *desk, SDL_KeyboardEvent key) {
    unsigned space = key.keysym.sym != SDLK_SPACE ? desk->last.keys & UI_SPACE
                     : key.state                  ? UI_SPACE
                                                  : 0;
    desk->last.keys = space | (key.keysym.mod & KMOD_CTRL ? UI_CONTROL : 0U) |
                      (key.keysym.mod & KMOD_SHIFT ? UI_SHIFT : 0U) |
                      (key.keysym.mod & KMOD_LALT ? UI_ALT : 0U);
}

static void send(desktop *desk, ui_event event) {
    event.at = desk->last.at;
    event.keys = desk->last.keys;
    editor_handle(desk->app, event);
}

static void take_key(desktop *desk, SDL_KeyboardEvent key) {
    hold_key(desk, key);
    if (!key.state) return;
    SDL_Keycode code = key.keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.keysym.sym;
    if (desk->app->kit.focus && code == SDLK_v && desk->last.keys & UI_CONTROL) {
        char *text = SDL_GetClipboardText();
        if (g_utf8_validate(text, -1, NULL))
            send(desk, (ui_event){.type = UI_TYPING, .text = text});
        SDL_free(text);
    } else {
        send(desk, (ui_event){.type = UI_KEY, .code = code});
    }
}

static void point_at(desktop *desk, int x, int y) {
    ph_point at = {x / desk->scale, y / desk->scale};
    if (at.x == desk->last.at.x && at.y == desk->last.at.y) return;
    desk->last.at = at;
    send(desk, (ui_event){.type = UI_MOVE});
}

/* A stroke needs every point that the mouse passed. Anything else needs only the latest. */
static bool is_outdated(const desktop *desk) {
    SDL_Event next;
    bool strokes = desk->app->drag.type == DRAG_PAINT && desk->app->tool <= TOOL_ERASER &&
                   !desk->app->drag.erases_box;
    return !strokes &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

static void take_event(desktop *desk, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: editor_quit(desk->app); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: take_key(desk, event->key); break;
    case SDL_TEXTINPUT: send(desk, (ui_event){.type = UI_TYPING, .text = event->text.text}); break;
    case SDL_MOUSEMOTION:
        if (!is_outdated(desk)) point_at(desk, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(desk, event->button.x, event->button.y);
        send(desk, (ui_event){.type = event->button.state ? UI_PRESS : UI_RELEASE,
                              .code = event->button.button});
        break;
    case SDL_MOUSEWHEEL:
        send(desk, (ui_event){.type = UI_WHEEL, .wheel = {event->wheel.x, -event->wheel.y}});
        break;
    default: break;
    }
}

static bool present(desktop *desk) {
    SDL_Surface *surface = SDL_GetWindowSurface(desk->window);
    if (!surface) return false;
    editor_resize(desk->app, surface->w / desk->scale, surface->h / desk->scale);
    editor_draw(desk->app);
    ph_platform_frame frame = ph_gfx_frame(0, 0);
    frame.width = desk->app->kit.screen.width;
    frame.height = desk->app->kit.screen.height;
    if (!desk->picture || desk->picture->w != frame.width || desk->picture->h != frame.height) {
        SDL_FreeSurface(desk->picture);
        desk->picture = SDL_CreateRGBSurfaceWithFormat(0, frame.width, frame.height, 32,
                                                       SDL_PIXELFORMAT_RGB888);
        if (!desk->picture) return false;
    }
    ph_gfx_expand(&frame, desk->picture->pixels, desk->picture->pitch);
    SDL_Rect whole = {0, 0, frame.width * desk->scale, frame.height * desk->scale};
    SDL_BlitScaled(desk->picture, NULL, surface, &whole);
    /* This fails while the window is being resized, and another event then follows. */
    SDL_UpdateWindowSurface(desk->window);
    g_autofree char *title = editor_title(desk->app);
    if (strcmp(title, SDL_GetWindowTitle(desk->window)) != 0)
        SDL_SetWindowTitle(desk->window, title);
    return true;
}

static bool open_window(desktop *desk) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_Rect room;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_GetDisplayUsableBounds(0, &room) != 0) return false;
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 && !g_getenv("SDL_VIDEODRIVER")) {
        SDL_SetError("there is no display");
        return false;
    }
    int scale = desk->scale = room.h >= DENSE_HEIGHT ? 2 : 1;
    int width = CLAMP(room.w / scale, EDITOR_LEAST_WIDTH, USUAL_WIDTH);
    int height = CLAMP(room.h / scale, EDITOR_LEAST_HEIGHT, USUAL_HEIGHT);
    desk->window =
        SDL_CreateWindow("Phosphor editor", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         width * scale, height * scale, SDL_WINDOW_RESIZABLE);
    if (!desk->window) return false;
    SDL_SetWindowMinimumSize(desk->window, EDITOR_LEAST_WIDTH * scale, EDITOR_LEAST_HEIGHT * scale);
    editor_resize(desk->app, width, height);
    editor_reset_view(desk->app);
    return true;
}

static bool run(desktop *desk) {
    editor *app = desk->app;
    for (bool stale = true; !app->finished;) {
        if (stale && !present(desk)) return false;
        bool was_playing = app->playing;
        SDL_Event event;
        bool waiting = SDL_WaitEventTimeout(&event, TICK_EVERY);
        stale = editor_tick(app, (int64_t)SDL_GetTicks64()) || waiting;
        if (was_playing && !app->playing) SDL_RaiseWindow(desk->window);
        for (; waiting && !app->finished; waiting = SDL_PollEvent(&event)) take_event(desk, &event);
    }
    return true;
}

bool editor_run_window(const char *path, editor_options options, GError **error) {
    g_autoptr(editor) app = editor_new(options);
    if (!editor_open(app, path, error)) return false;
    desktop desk = {.app = app};
    bool ran =
        (open_window(&desk) && run(&desk)) ||
        mistake(error, path, 0, "the editor's window cannot be shown: %s; run it on a desktop",
                SDL_GetError());
    SDL_FreeSurface(desk.picture);
    SDL_Quit();
    return ran;
}
