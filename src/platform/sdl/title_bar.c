#include "platform/sdl/title_bar.h"

#include "gfx/font.h"

/* In the window's units. Each button is a square as high as the bar. */
enum { BAR_HEIGHT = PH_SDL_TITLE_BAR_HEIGHT };
enum { EDGE = 5, FONT_SCALE = 2, TEXT_LEFT = 10, TEXT_TOP = 6, ICON_SIDE = 10 };

/* From the right. */
enum { CLOSE, MAXIMIZE, MINIMIZE, BUTTON_COUNT };

int ph_sdl_title_bar_height(SDL_Window *window) {
    Uint32 flags = SDL_GetWindowFlags(window);
    return flags & SDL_WINDOW_BORDERLESS && !(flags & SDL_WINDOW_FULLSCREEN) ? BAR_HEIGHT : 0;
}

static ph_point size_of(SDL_Window *window) {
    ph_point size = {0, 0};
    SDL_GetWindowSize(window, &size.x, &size.y);
    return size;
}

static int button_at(SDL_Window *window, int x) {
    return (size_of(window).x - 1 - x) / BAR_HEIGHT;
}

static SDL_HitTestResult hit_test(SDL_Window *window, const SDL_Point *at, void *unused) {
    static const SDL_HitTestResult parts[3][3] = {
        {SDL_HITTEST_RESIZE_TOPLEFT, SDL_HITTEST_RESIZE_TOP, SDL_HITTEST_RESIZE_TOPRIGHT},
        {SDL_HITTEST_RESIZE_LEFT, SDL_HITTEST_NORMAL, SDL_HITTEST_RESIZE_RIGHT},
        {SDL_HITTEST_RESIZE_BOTTOMLEFT, SDL_HITTEST_RESIZE_BOTTOM, SDL_HITTEST_RESIZE_BOTTOMRIGHT}};
    (void)unused;
    /* SDL asks about a release too. One that it took for a drag would leave the button held. */
    bool held = SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK;
    if (held || !ph_sdl_title_bar_height(window)) return SDL_HITTEST_NORMAL;
    ph_point size = size_of(window);
    int row = (at->y >= EDGE) + (at->y >= size.y - EDGE);
    int column = (at->x >= EDGE) + (at->x >= size.x - EDGE);
    bool maximized = SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED;
    if (!maximized && parts[row][column] != SDL_HITTEST_NORMAL) return parts[row][column];
    bool on_title = at->y < BAR_HEIGHT && button_at(window, at->x) >= BUTTON_COUNT;
    return on_title ? SDL_HITTEST_DRAGGABLE : SDL_HITTEST_NORMAL;
}

void ph_sdl_title_bar_attach(SDL_Window *window) {
    if (!(SDL_GetWindowFlags(window) & SDL_WINDOW_BORDERLESS)) return;
    SDL_SetWindowMinimumSize(window, (BUTTON_COUNT + 1) * BAR_HEIGHT, 2 * BAR_HEIGHT);
    SDL_SetWindowHitTest(window, hit_test, NULL);
}

static void use_button(SDL_Window *window, int button) {
    bool maximized = SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED;
    if (button == CLOSE) SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    if (button == MAXIMIZE) (maximized ? SDL_RestoreWindow : SDL_MaximizeWindow)(window);
    if (button == MINIMIZE) SDL_MinimizeWindow(window);
}

bool ph_sdl_title_bar_click(SDL_Window *window, const SDL_MouseButtonEvent *click) {
    static int pressed = BUTTON_COUNT;
    SDL_Rect bar = {0, 0, size_of(window).x, ph_sdl_title_bar_height(window)};
    bool on_bar = SDL_PointInRect(&(SDL_Point){click->x, click->y}, &bar);
    int button =
        on_bar && click->button == SDL_BUTTON_LEFT ? button_at(window, click->x) : BUTTON_COUNT;
    if (!click->state && button == pressed) use_button(window, button);
    pressed = click->state ? button : BUTTON_COUNT;
    return on_bar && click->state;
}

static void draw_dot(SDL_Renderer *renderer, int x, int y) {
    SDL_RenderFillRect(renderer, &(SDL_Rect){x, y, FONT_SCALE, FONT_SCALE});
}

static void draw_title(SDL_Renderer *renderer, const char *title, int right) {
    const ph_font *font = ph_font_find(0);
    for (int pen = TEXT_LEFT; *title;) {
        const ph_glyph *glyph = ph_font_next(font, &title);
        if (pen + glyph->advance * FONT_SCALE > right) return;
        for (int y = 0; y < font->header.height; y++) {
            const uint8_t *band = font->columns + glyph->columns + y / PH_BAND_ROWS * glyph->width;
            for (int x = 0; x < glyph->width; x++)
                if (band[x] >> y % PH_BAND_ROWS & 1)
                    draw_dot(renderer, pen + x * FONT_SCALE,
                             TEXT_TOP + (font->header.top + y) * FONT_SCALE);
        }
        pen += glyph->advance * FONT_SCALE;
    }
}

static void draw_icon(SDL_Renderer *renderer, int button, int left) {
    enum { MARGIN = (BAR_HEIGHT - ICON_SIDE) / 2, LAST = ICON_SIDE - FONT_SCALE };
    for (int y = 0; y <= LAST; y += FONT_SCALE)
        for (int x = 0; x <= LAST; x += FONT_SCALE) {
            bool inked[BUTTON_COUNT] = {[CLOSE] = x == y || x + y == LAST,
                                        [MAXIMIZE] = x % LAST == 0 || y % LAST == 0,
                                        [MINIMIZE] = y == LAST};
            if (inked[button]) draw_dot(renderer, left + MARGIN + x, MARGIN + y);
        }
}

void ph_sdl_title_bar_draw(SDL_Window *window, float density) {
    if (!ph_sdl_title_bar_height(window)) return;
    SDL_Renderer *renderer = SDL_GetRenderer(window);
    int width = size_of(window).x;
    SDL_RenderSetScale(renderer, density, density);
    SDL_SetRenderDrawColor(renderer, 0x30, 0x30, 0x36, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(renderer, &(SDL_Rect){0, 0, width, BAR_HEIGHT});
    SDL_SetRenderDrawColor(renderer, 0xee, 0xee, 0xee, SDL_ALPHA_OPAQUE);
    draw_title(renderer, SDL_GetWindowTitle(window), width - BUTTON_COUNT * BAR_HEIGHT);
    for (int button = 0; button < BUTTON_COUNT; button++)
        draw_icon(renderer, button, width - (button + 1) * BAR_HEIGHT);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderSetScale(renderer, 1, 1);
}
