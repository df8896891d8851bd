/* The packets of an Ogg file's first stream, through libogg. */
#ifndef TOOLS_IMPORT_SOUND_PACKETS_H
#define TOOLS_IMPORT_SOUND_PACKETS_H

#include <glib.h>
#include <ogg/ogg.h>
#include <stdbool.h>

typedef struct packet_reader {
    const char *bytes;
    size_t left;
    ogg_sync_state sync;
    ogg_stream_state stream;
    bool started;
    bool damaged; /**< A page was missing. */
    bool ended;   /**< The stream's last page has been seen. */
} packet_reader;

packet_reader packet_reader_over(GBytes *bytes);

/** False at the end. The packet's bytes last until the next call. */
bool packet_reader_next(packet_reader *reader, ogg_packet *packet);

/** The size of the first of several Ogg files that are joined together; or else of all the bytes.
 */
size_t packets_first_link(GBytes *bytes);

/** Whether no page of an Ogg file is missing, which libsndfile does not report. If only the mark of
 *  its end is missing, that is a warning about `path`. */
bool packets_are_whole(const char *path, GBytes *bytes);

void packet_reader_clear(packet_reader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(packet_reader, packet_reader_clear)

#endif
