/* The pack: one file with all of a game's assets, as the packer writes it and the engine reads it.
 *
 *     header | directory, sorted by id and then part | names | chunks
 *
 * Several entries of the directory may point to the same bytes.
 * Numbers are little-endian and structs have no padding, so all targets read them in place.
 * What is inside each type of chunk is in the *_format.h beside this file.
 */
#ifndef PH_PACK_FORMAT_H
#define PH_PACK_FORMAT_H

#include <phosphor/id.h>

#define PH_PACK_MAGIC "PHPK"
#define PH_PACK_VERSION 1

typedef enum ph_chunk_type {
    PH_CHUNK_SETTINGS = 1,
    PH_CHUNK_PALETTE,
    PH_CHUNK_BLEND,
    PH_CHUNK_SPRITE,
    PH_CHUNK_FONT,
    PH_CHUNK_LEVEL,
    PH_CHUNK_SOUND,
    PH_CHUNK_STREAM,
    PH_CHUNK_SONG,
    PH_CHUNK_BANK,
    PH_CHUNK_PLACES,
    PH_CHUNK_ALIASES,
    PH_CHUNK_DATA,
    PH_CHUNK_STRINGS,
    PH_CHUNK_LANGUAGE,
    PH_CHUNK_CUBE,
} ph_chunk_type;

typedef struct ph_pack_header {
    char magic[4];
    uint32_t version;
    uint32_t size; /**< of the whole pack */
    uint32_t chunk_count;
    uint32_t names_size;
    uint32_t checksum; /**< of the directory and names, and so of every chunk */
} ph_pack_header;

/** An entry of the directory. A chunk is read and checked whole, so an asset that is read a little
 *  at a time is several chunks with one id. */
typedef struct ph_chunk {
    ph_id id;
    uint32_t part;
    uint32_t type;
    uint32_t name; /**< Where in the names the id's spelling starts. It ends in a zero. */
    uint32_t offset, size;
    uint32_t checksum; /**< ph_hash_bytes from PH_HASH_START */
} ph_chunk;

/** The one PH_CHUNK_ALIASES, if any asset has a second name: an array of ph_alias. */
#define PH_ALIASES_NAME "ALIASES"

/* The one PH_CHUNK_SETTINGS, from game.ini. */

#define PH_SETTINGS_NAME "SETTINGS"

enum {
    PH_MAX_SCREEN_WIDTH = 1920,
    PH_MAX_SCREEN_HEIGHT = 1080,
    PH_MIN_RATE = 1000,
    PH_MAX_RATE = 1000000,
};

typedef struct ph_settings {
    char title[128]; /**< UTF-8, ending in a zero */
    char folder[64]; /**< for saves: letters, digits, '-' and '_', ending in a zero */
    int32_t width, height;
    int32_t tick_rate;    /**< Rates are counts in 1,000 seconds. */
    int32_t frame_floor;  /**< Below this frame rate the game slows down instead. */
    int32_t frame_cap;    /**< 0 for none */
    uint32_t rules;       /**< The game's own number, raised when old replays no longer apply. */
    uint32_t full_color;  /**< 0 if the pack's art is in 256 colours, with palettes. */
    uint32_t code;        /**< A hash of the game's C, so that other builds are known online. */
    char relay_host[128]; /**< For UDP; "" for none. Both texts end in a zero. */
    int32_t relay_port;
    char relay_url[256]; /**< For a page's WebSocket; "" for none. */
} ph_settings;

/** What a game gets for each line that its game.ini lacks. */
#define PH_DEFAULT_SETTINGS                                                                        \
    {                                                                                              \
        .title = "Phosphor", .folder = "phosphor", .width = 320, .height = 200,                    \
        .tick_rate = 60000, .frame_floor = 31250, .rules = 1                                       \
    }

#endif
