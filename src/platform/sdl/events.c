#include "platform/sdl/title_bar.h"

#include "gfx/font.h"
#include "input/event_queue.h"

static void add_character(uint32_t character) {
    ph_event_queue_add((ph_event){PH_EVENT_TEXT, .code = (int)character});
}

/* SDL's scancodes and our keys both have USB's numbers. */
static void translate_key(const SDL_KeyboardEvent *from) {
    if (!from->repeat && (int)from->keysym.scancode <= PH_KEY_RIGHT_ALT)
        ph_event_queue_add_button(0, (ph_button)from->keysym.scancode, from->state);
    if (from->state && from->keysym.sym == SDLK_BACKSPACE) add_character('\b');
}

void ph_sdl_report_layout(void) {
    for (int key = PH_KEY_A; key <= PH_KEY_SLASH; key++)
        ph_event_queue_add((ph_event){PH_EVENT_KEY_LABEL, .code = key,
                                      .x = SDL_GetKeyFromScancode((SDL_Scancode)key)});
}

static void move_mouse(int x, int y) {
    ph_point pixel = ph_sdl_window_pixel(x, y);
    ph_event_queue_add((ph_event){.type = PH_EVENT_MOUSE, .x = pixel.x, .y = pixel.y});
}

static void translate_click(const SDL_MouseButtonEvent *from) {
    if (from->button > SDL_BUTTON_X2 || ph_sdl_title_bar_click(ph_sdl_shown.window, from)) return;
    move_mouse(from->x, from->y);
    ph_event_queue_add_button(0, (ph_button)(PH_MOUSE_LEFT + from->button - SDL_BUTTON_LEFT),
                              from->state);
}

static void translate(const SDL_Event *from) {
    switch (from->type) {
    case SDL_QUIT: ph_event_queue_add((ph_event){.type = PH_EVENT_QUIT}); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: translate_key(&from->key); break;
    case SDL_KEYMAPCHANGED: ph_sdl_report_layout(); break;
    case SDL_TEXTINPUT:
        for (const char *at = from->text.text; *at;) add_character(ph_read_character(&at));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: translate_click(&from->button); break;
    case SDL_MOUSEMOTION: move_mouse(from->motion.x, from->motion.y); break;
    case SDL_MOUSEWHEEL:
        ph_event_queue_add((ph_event){PH_EVENT_WHEEL, .x = from->wheel.y * PH_WHEEL_NOTCH});
        break;
    case SDL_RENDER_DEVICE_RESET:
        if (!ph_sdl_texture_open())
            ph_log(PH_LOG_WARNING, "the picture was lost with the display: %s", SDL_GetError());
        break;
    case SDL_DISPLAYEVENT:
    case SDL_WINDOWEVENT:
        if (from->type == SDL_WINDOWEVENT && from->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            ph_event_queue_add((ph_event){.type = PH_EVENT_BLUR});
        else
            ph_event_queue_add((ph_event){.type = PH_EVENT_DISPLAY, .x = ph_sdl_window_rate()});
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: ph_sdl_pad_translate(from); break;
    default: break;
    }
}

static void read_devices(void) {
    for (SDL_Event from; SDL_PollEvent(&from);) translate(&from);
}

bool ph_platform_poll(ph_event *event) {
    return ph_event_queue_poll(event, read_devices);
}

void ph_platform_request(const ph_request *request) {
    switch (request->type) {
    case PH_REQUEST_FULLSCREEN: ph_sdl_window_set_fullscreen(request->value); break;
    case PH_REQUEST_HIDE_CURSOR: SDL_ShowCursor(request->value ? SDL_DISABLE : SDL_ENABLE); break;
    case PH_REQUEST_TYPING: (request->value ? SDL_StartTextInput : SDL_StopTextInput)(); break;
    case PH_REQUEST_RUMBLE: ph_sdl_pad_rumble(request); break;
    case PH_REQUEST_RIGHT_STICK: break;
    }
}
