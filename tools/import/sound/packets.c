#include "import/sound/packets.h"

#include <phosphor/log.h>
#include <string.h>

enum { BATCH_SIZE = 65536 };

packet_reader packet_reader_over(GBytes *bytes) {
    packet_reader reader = {0};
    reader.bytes = g_bytes_get_data(bytes, &reader.left);
    ogg_sync_init(&reader.sync);
    return reader;
}

static bool next_page(packet_reader *reader, ogg_page *page) {
    for (int found; (found = ogg_sync_pageout(&reader->sync, page)) != 1;) {
        if (found < 0) continue;
        size_t size = MIN(reader->left, BATCH_SIZE);
        if (size == 0) return false;
        memcpy(ogg_sync_buffer(&reader->sync, BATCH_SIZE), reader->bytes, size);
        ogg_sync_wrote(&reader->sync, (long)size);
        reader->bytes += size;
        reader->left -= size;
    }
    return true;
}

bool packet_reader_next(packet_reader *reader, ogg_packet *packet) {
    for (;;) {
        int found = reader->started ? ogg_stream_packetout(&reader->stream, packet) : 0;
        if (found > 0) return true;
        if (found < 0) {
            reader->damaged = true;
            continue;
        }
        ogg_page page;
        if (!next_page(reader, &page)) return false;
        if (!reader->started) ogg_stream_init(&reader->stream, ogg_page_serialno(&page));
        reader->started = true;
        if (ogg_stream_pagein(&reader->stream, &page) == 0 && ogg_page_eos(&page))
            reader->ended = true;
    }
}

static bool is_ogg(const packet_reader *fresh) {
    return fresh->left >= 4 && memcmp(fresh->bytes, "OggS", 4) == 0;
}

size_t packets_first_link(GBytes *bytes) {
    size_t size = g_bytes_get_size(bytes);
    g_auto(packet_reader) reader = packet_reader_over(bytes);
    if (!is_ogg(&reader)) return size;
    bool begun = false;
    for (ogg_page page; next_page(&reader, &page); begun |= !ogg_page_bos(&page)) {
        size_t unread = reader.left + (size_t)(reader.sync.fill - reader.sync.returned);
        if (begun && ogg_page_bos(&page))
            return size - unread - (size_t)(page.header_len + page.body_len);
    }
    return size;
}

/* Some encoders do not mark the last page, and players take such a file as whole. */
bool packets_are_whole(const char *path, GBytes *bytes) {
    g_auto(packet_reader) reader = packet_reader_over(bytes);
    if (!is_ogg(&reader)) return true;
    for (ogg_packet packet; packet_reader_next(&reader, &packet);) continue;
    bool ends_with_page = reader.sync.fill == reader.sync.returned &&
                          reader.stream.lacing_fill == reader.stream.lacing_returned;
    if (!reader.damaged && !reader.ended && ends_with_page)
        ph_log(PH_LOG_WARNING,
               "%s: nothing marks the end of this recording, so it may be cut short; listen to it, "
               "or export it again",
               path);
    return !reader.damaged && (reader.ended || ends_with_page);
}

void packet_reader_clear(packet_reader *reader) {
    ogg_stream_clear(&reader->stream);
    ogg_sync_clear(&reader->sync);
}
