#include "import/sound/packets.h"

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
        if (reader->ended && ogg_page_bos(&page)) {
            reader->chained = true;
            return false;
        }
        if (!reader->started) ogg_stream_init(&reader->stream, ogg_page_serialno(&page));
        reader->started = true;
        if (ogg_stream_pagein(&reader->stream, &page) == 0 && ogg_page_eos(&page))
            reader->ended = true;
    }
}

void packet_reader_clear(packet_reader *reader) {
    ogg_stream_clear(&reader->stream);
    ogg_sync_clear(&reader->sync);
}
