#include "import/picture/decode.h"

#include <SDL_rwops.h>
#include <SDL_surface.h>

enum { HEADER_SIZE_AT = 14, OS2_HEADER_SIZE = 12 };

/* SDL allocates whatever the header asks for, so the size is checked first. */
static bool check_size(const char *path, SDL_RWops *file, GError **error) {
    SDL_RWseek(file, HEADER_SIZE_AT, RW_SEEK_SET);
    bool narrow = SDL_ReadLE32(file) == OS2_HEADER_SIZE;
    int64_t width = narrow ? SDL_ReadLE16(file) : (int32_t)SDL_ReadLE32(file);
    int64_t height = narrow ? SDL_ReadLE16(file) : (int32_t)SDL_ReadLE32(file);
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return picture_check_size(path, width, ABS(height), error);
}

rgba_picture *picture_from_bmp(const char *path, const uint8_t *bytes, size_t size,
                               GError **error) {
    SDL_RWops *file = SDL_RWFromConstMem(bytes, (int)size);
    if (!check_size(path, file, error)) {
        SDL_RWclose(file);
        return NULL;
    }
    SDL_Surface *stored = SDL_LoadBMP_RW(file, true);
    SDL_Surface *plain =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(stored);
    if (!plain) {
        picture_damaged(error, path, "BMP", SDL_GetError());
        return NULL;
    }
    rgba_picture *picture = picture_create(path, plain->w, plain->h, error);
    for (int y = 0; picture && y < plain->h; y++)
        memcpy(picture_row(picture, y), (uint8_t *)plain->pixels + y * plain->pitch,
               (size_t)plain->w * sizeof(rgba));
    SDL_FreeSurface(plain);
    return picture;
}
