#include "import/sound/tags.h"

#include "common/ini.h"
#include "import/sound/packets.h"

#include <string.h>

enum { LONGEST_WANTED = 64, FLAC_COMMENTS = 4, FLAC_LAST_BLOCK = 0x80 };

typedef struct cursor {
    const uint8_t *at;
    size_t left;
} cursor;

/* Takes the next `size` bytes, or all that are left. */
static cursor take(cursor *from, size_t size) {
    cursor taken = {from->at, MIN(size, from->left)};
    from->at += taken.left;
    from->left -= taken.left;
    return taken;
}

static uint32_t take_word(cursor *from) {
    uint32_t word = 0;
    cursor bytes = take(from, sizeof word);
    memcpy(&word, bytes.at, bytes.left);
    return word;
}

static bool take_prefix(cursor *from, const char *prefix) {
    size_t size = strlen(prefix);
    return from->left >= size && memcmp(from->at, prefix, size) == 0 && take(from, size).left;
}

static void add_comments(GPtrArray *tags, cursor block) {
    take(&block, take_word(&block));
    for (uint32_t count = take_word(&block); count > 0 && block.left > 0; count--) {
        cursor comment = take(&block, take_word(&block));
        if (comment.left > LONGEST_WANTED) continue;
        g_autofree char *text = g_utf8_make_valid((const char *)comment.at, (gssize)comment.left);
        char *value = strchr(text, '=');
        if (!value || !*g_strstrip(value + 1)) continue;
        g_ptr_array_add(tags, g_strndup(text, (gsize)(value - text)));
        g_ptr_array_add(tags, g_strdup(value + 1));
    }
}

static void add_flac(GPtrArray *tags, cursor file) {
    for (uint32_t type = 0; file.left > 0 && !(type & FLAC_LAST_BLOCK);) {
        uint32_t header = GUINT32_FROM_BE(take_word(&file));
        type = header >> 24;
        cursor block = take(&file, header & 0xffffff);
        if (type % FLAC_LAST_BLOCK == FLAC_COMMENTS) add_comments(tags, block);
    }
}

static void add_ogg(GPtrArray *tags, GBytes *bytes) {
    g_auto(packet_reader) reader = packet_reader_over(bytes);
    ogg_packet identity, comments;
    if (!packet_reader_next(&reader, &identity) || !packet_reader_next(&reader, &comments)) return;
    cursor block = {comments.packet, (size_t)comments.bytes};
    if (take_prefix(&block, "\3vorbis") || take_prefix(&block, "OpusTags"))
        add_comments(tags, block);
}

GPtrArray *tags_read(const recording *source) {
    GPtrArray *tags = g_ptr_array_new_with_free_func(g_free);
    cursor file = {source->memory.bytes, (size_t)source->memory.size};
    if (take_prefix(&file, "fLaC"))
        add_flac(tags, file);
    else if (take_prefix(&file, "OggS"))
        add_ogg(tags, source->bytes);
    return tags;
}

const char *tags_find(const GPtrArray *tags, const char *name) {
    for (guint i = 0; i < tags->len; i += 2)
        if (ini_same_word(tags->pdata[i], name)) return tags->pdata[i + 1];
    return NULL;
}
