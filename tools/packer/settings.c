#include "packer/settings.h"

#include "common/address.h"
#include "common/ini.h"
#include "common/spelling.h"
#include "packer/files.h"

#include <phosphor/log.h>
#include <string.h>

/* The last four were the sizes of pools, which now grow. Older projects still have them. */
#define KEYS                                                                                       \
    INI_WORDS("title", "folder", "screen", "width", "height", "tick_rate", "frame_floor",          \
              "frame_cap", "rules", "palette", "colors", "language", "relay", "relay_url",         \
              "actors", "contacts", "particles", "tile_changes")

static bool read_title(const ini_section *line, ph_settings *settings, GError **error) {
    const ini_entry *title = ini_find(line, "title");
    if (!title) return true;
    g_autofree char *text = g_utf8_normalize(title->value, -1, G_NORMALIZE_NFC);
    if (!text[0] || strlen(text) >= sizeof settings->title)
        return ini_refuse(title, error, "give a title of 1 to %zu bytes",
                          sizeof settings->title - 1);
    g_strlcpy(settings->title, text, sizeof settings->title);
    return true;
}

static bool read_folder(const ini_section *line, ph_settings *settings, GError **error) {
    const ini_entry *folder = ini_find(line, "folder");
    if (!folder) return true;
    if (!g_regex_match_simple("^[A-Za-z0-9_-]{1,63}$", folder->value, 0, 0))
        return ini_refuse(folder, error, "use 1 to 63 letters, digits, hyphens and underscores");
    g_strlcpy(settings->folder, folder->value, sizeof settings->folder);
    return true;
}

static bool read_screen(const ini_section *line, ph_settings *settings, GError **error) {
    int size[2] = {settings->width, settings->height};
    if (!ini_get_ints(line, "screen", 1, INT32_MAX, size, 2, error)) return false;
    if (size[0] > PH_MAX_SCREEN_WIDTH || size[1] > PH_MAX_SCREEN_HEIGHT)
        return ini_refuse(ini_find(line, "screen"), error, "the limit is %dx%d",
                          PH_MAX_SCREEN_WIDTH, PH_MAX_SCREEN_HEIGHT);
    settings->width = size[0];
    settings->height = size[1];
    return ini_get_int(line, "width", 1, PH_MAX_SCREEN_WIDTH, &settings->width, error) &&
           ini_get_int(line, "height", 1, PH_MAX_SCREEN_HEIGHT, &settings->height, error);
}

static bool read_rate(const ini_section *line, const char *key, double least, int32_t *rate,
                      GError **error) {
    double per_second = *rate / 1000.0;
    if (!ini_get_number(line, key, least, PH_MAX_RATE / 1000.0, &per_second, error)) return false;
    if (per_second > 0 && per_second < PH_MIN_RATE / 1000.0)
        return ini_refuse(ini_find(line, key), error, "give 0 for none, or at least 1");
    *rate = (int32_t)(per_second * 1000 + 0.5);
    return true;
}

static bool read_palette(const ini_section *line, game_settings *settings, GError **error) {
    const ini_entry *palette = ini_find(line, "palette");
    if (!palette) return true;
    g_autofree char *folder = path_folder(line->file);
    g_autofree char *name = g_strdelimit(g_strdup(palette->value), "\\", '/');
    g_autofree char *path = g_path_is_absolute(name) ? g_strdup(name) : files_join(folder, name);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return ini_refuse(palette, error, "there is no file %s; give its path from game.ini", path);
    g_free(settings->palette);
    settings->palette = g_steal_pointer(&path);
    return true;
}

static bool read_colors(const ini_section *line, ph_settings *settings, GError **error) {
    const ini_entry *colors = ini_find(line, "colors");
    if (!colors) return true;
    settings->full_color = g_ascii_strcasecmp(colors->value, "full") == 0;
    return settings->full_color || strcmp(colors->value, "256") == 0 ||
           ini_refuse(colors, error, "give 256, or full");
}

static void read_language(const ini_section *line, game_settings *settings) {
    const ini_entry *language = ini_find(line, "language");
    if (language && *language->value)
        ph_format(settings->language, sizeof settings->language, "%s", language->value);
}

/* A page goes to the same place, unless `relay_url` names another. */
static bool read_relay(const ini_section *line, ph_settings *settings, GError **error) {
    const ini_entry *relay = ini_find(line, "relay");
    if (!relay || !*relay->value) return true;
    int port = 0;
    g_autofree char *host = address_split(relay->value, &port);
    if (!host || port == 0 || strlen(host) >= sizeof settings->relay_host)
        return ini_refuse(relay, error, "give a host and a port, as in relay.example.org:7654");
    strncpy(settings->relay_host, host, sizeof settings->relay_host - 1);
    settings->relay_port = port;
    if (!settings->relay_url[0])
        g_snprintf(settings->relay_url, sizeof settings->relay_url, "ws://%s/", relay->value);
    return true;
}

static bool read_relay_url(const ini_section *line, ph_settings *settings, GError **error) {
    const ini_entry *url = ini_find(line, "relay_url");
    if (!url || !*url->value) return true;
    if (!g_regex_match_simple("^wss?://[^/#\\s][^#\\s]*$", url->value, G_REGEX_CASELESS, 0) ||
        !g_uri_is_valid(url->value, G_URI_FLAGS_NONE, NULL) ||
        strlen(url->value) >= sizeof settings->relay_url)
        return ini_refuse(url, error, "give a WebSocket's address, as in wss://relay.example.org/");
    strncpy(settings->relay_url, url->value, sizeof settings->relay_url - 1);
    return true;
}

static bool read_line(const ini_section *line, game_settings *settings, GError **error) {
    ph_settings *to = &settings->stored;
    int rules = (int)to->rules;
    bool read = read_title(line, to, error) && read_folder(line, to, error) &&
                read_screen(line, to, error) && read_palette(line, settings, error) &&
                read_colors(line, to, error) && read_relay(line, to, error) &&
                read_relay_url(line, to, error) &&
                read_rate(line, "tick_rate", 1, &to->tick_rate, error) &&
                read_rate(line, "frame_floor", 1, &to->frame_floor, error) &&
                read_rate(line, "frame_cap", 0, &to->frame_cap, error) &&
                ini_get_int(line, "rules", 0, INT32_MAX, &rules, error);
    to->rules = (uint32_t)rules;
    read_language(line, settings);
    return read;
}

/* Takes one line at a time, so that a wrong line does not hide the next. */
static void read_lines(const ini_section *top, game_settings *settings, GPtrArray *mistakes) {
    g_autoptr(GArray) accepted = g_array_new(false, false, sizeof(ini_entry));
    g_autoptr(GArray) single = g_array_new(false, false, sizeof(ini_entry));
    ini_section so_far = *top, line = *top;
    so_far.entries = accepted;
    line.entries = single;
    for (guint i = 0; i < top->entries->len; i++) {
        const ini_entry *entry = &g_array_index(top->entries, ini_entry, i);
        g_array_append_vals(accepted, entry, 1);
        g_array_append_vals(g_array_set_size(single, 0), entry, 1);
        GError *error = NULL;
        if (ini_check_keys(&so_far, KEYS, &error))
            read_line(&line, settings, &error);
        else
            g_array_set_size(accepted, accepted->len - 1);
        texts_take_error(mistakes, &error);
    }
}

/* For a game.ini with no `folder`. Players have saves under these names, so they must not change.
 */
static void name_folder_after_title(ph_settings *settings) {
    g_autofree char *spelling = spelling_of("", settings->title);
    if (spelling && g_str_is_ascii(spelling) && strlen(spelling) <= sizeof settings->folder) {
        g_autofree char *lower = g_strdelimit(g_ascii_strdown(spelling + 1, -1), "_", '-');
        g_strlcpy(settings->folder, lower, sizeof settings->folder);
    } else {
        g_snprintf(settings->folder, sizeof settings->folder, "game-%08x",
                   ph_id_of(settings->title));
    }
}

game_settings settings_load(const char *path, const char *name, GPtrArray *mistakes) {
    game_settings settings = {.stored = PH_DEFAULT_SETTINGS, .language = "en"};
    ph_settings *stored = &settings.stored;
    memset(stored->folder, 0, sizeof stored->folder);
    stored->full_color = true;
    if (name) g_strlcpy(stored->title, name, sizeof stored->title);

    GError *error = NULL;
    g_autoptr(ini_file) ini = path ? ini_load(path, &error) : NULL;
    if (ini) ini_check_sections(ini, INI_WORDS("game", "sprites"), &error);
    texts_take_error(mistakes, &error);
    if (ini) read_lines(ini_top(ini, "game"), &settings, mistakes);

    if (settings.palette) stored->full_color = false;

    size_t length = strlen(stored->title);
    memset(stored->title + length, 0, sizeof stored->title - length);
    if (!stored->folder[0]) name_folder_after_title(stored);
    return settings;
}
