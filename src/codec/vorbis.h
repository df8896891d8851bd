/* Decodes Vorbis a packet at a time, in memory that the caller gives. It needs floating point and
 * no C library. Builds with PH_NO_CODEC leave this folder out. */
#ifndef PH_CODEC_VORBIS_H
#define PH_CODEC_VORBIS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PH_VORBIS_IDENTITY_SIZE = 30,
    PH_VORBIS_LARGEST_PACKET = 16000,
    PH_VORBIS_MOST_FRAMES = 8192,
};

typedef struct ph_vorbis {
    struct stb_vorbis *decoder;
    int channels;
    int16_t samples[2][PH_VORBIS_MOST_FRAMES]; /**< of the last packet, by channel */
    uint8_t pages[PH_VORBIS_LARGEST_PACKET + 512];
    uint64_t workspace[48 * 1024];
} ph_vorbis;

/** Starts on a stream, from its identification packet followed by its setup packet. False if they
 *  are damaged, or need more channels or memory than there are here. */
bool ph_vorbis_open(ph_vorbis *vorbis, const uint8_t *headers, uint32_t size);

/** Forgets the last packet, before a jump. The next gives no frames, as a stream's first does. */
void ph_vorbis_jump(ph_vorbis *vorbis);

/** Decodes a packet into `samples`, and gives the number of frames, or -1 if it is damaged. */
int ph_vorbis_decode(ph_vorbis *vorbis, const uint8_t *packet, uint32_t size);

#endif
