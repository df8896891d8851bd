#include "platform/hosted/viewport.h"

int ph_viewport_scale(ph_point game, ph_point desktop) {
    return ph_max(ph_min(desktop.x * 7 / 8 / game.x, desktop.y * 7 / 8 / game.y), 1);
}

ph_rect ph_viewport_in(ph_point game, ph_point window) {
    int scale = ph_min(window.x / game.x, window.y / game.y);
    ph_point size = {game.x * scale, game.y * scale};
    if (scale == 0) {
        size.x = ph_max(ph_min(window.x, window.y * game.x / game.y), 1);
        size.y = ph_max(size.x * game.y / game.x, 1);
    }
    return (ph_rect){(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y};
}

ph_point ph_viewport_pixel(ph_point game, ph_point window, ph_point pixel) {
    ph_rect picture = ph_viewport_in(game, window);
    return (ph_point){ph_clamp((pixel.x - picture.x) * game.x / picture.width, 0, game.x - 1),
                      ph_clamp((pixel.y - picture.y) * game.y / picture.height, 0, game.y - 1)};
}
