#include "codec/vorbis.h"

#include "base/bytes.h"
#include "codec/clib.h"

#define STB_VORBIS_NO_CRT
#define STB_VORBIS_NO_PULLDATA_API
#define STB_VORBIS_MAX_CHANNELS 2
#undef NULL
#undef alloca
#define alloca(size) NULL /* unused when the decoder is given its memory */
#define assert(condition) ((void)0)
#define abs __builtin_abs
#define memcmp __builtin_memcmp
#define memcpy __builtin_memcpy
#define memset __builtin_memset
#define qsort ph_clib_sort
#define floor ph_clib_floor
#define sin ph_clib_sin
#define cos ph_clib_cos
#define exp(value) ph_clib_exp(value)
#define log(value) ph_clib_log(value)
#define pow ph_clib_pow
#define ldexp(value, exponent) ((value)*ph_clib_pow(2, exponent))
/* Without a C library the decoder defines both malloc() and NULL as the integer 0. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wint-conversion"
#if __has_include(<stb_vorbis.c>)
#include <stb_vorbis.c> // NOLINT(bugprone-suspicious-include): stb ships it under this name
#else
#include <stb_vorbis.h> /* Debian's name for the same file */
#endif
#pragma GCC diagnostic pop

enum { PAGE_HEADER_SIZE = 27, FLAGS_AT = 5, FIRST_PAGE = 2, POSITION_AT = 6, SEGMENT_SIZE = 255 };

/* The decoder takes Ogg pages and does not look at their checksums. Gives the page's end. */
static uint8_t *put_page(uint8_t *page, const uint8_t *packet, uint32_t size) {
    uint32_t full_segments = size / SEGMENT_SIZE;
    ph_fill(page, 0, PAGE_HEADER_SIZE);
    ph_copy(page, "OggS", 4);
    ph_fill(page + POSITION_AT, 0xff, sizeof(int64_t));
    page[PAGE_HEADER_SIZE - 1] = (uint8_t)(full_segments + 1);
    uint8_t *sizes = page + PAGE_HEADER_SIZE;
    ph_fill(sizes, SEGMENT_SIZE, full_segments);
    sizes[full_segments] = (uint8_t)(size % SEGMENT_SIZE);
    ph_copy(sizes + full_segments + 1, packet, size);
    return sizes + full_segments + 1 + size;
}

bool ph_vorbis_open(ph_vorbis *vorbis, const uint8_t *headers, uint32_t size) {
    static const uint8_t no_comments[16] = {3, 'v', 'o', 'r', 'b', 'i', 's', [15] = 1};
    if (size <= PH_VORBIS_IDENTITY_SIZE || size > PH_VORBIS_LARGEST_PACKET) return false;
    uint8_t *end = put_page(vorbis->pages, headers, PH_VORBIS_IDENTITY_SIZE);
    end = put_page(end, no_comments, sizeof no_comments);
    end = put_page(end, headers + PH_VORBIS_IDENTITY_SIZE, size - PH_VORBIS_IDENTITY_SIZE);
    vorbis->pages[FLAGS_AT] = FIRST_PAGE;

    stb_vorbis_alloc memory = {(char *)vorbis->workspace, sizeof vorbis->workspace};
    int used = 0, error = 0;
    vorbis->decoder =
        stb_vorbis_open_pushdata(vorbis->pages, (int)(end - vorbis->pages), &used, &error, &memory);
    if (!vorbis->decoder) return false;
    vorbis->channels = stb_vorbis_get_info(vorbis->decoder).channels;
    return true;
}

/* The decoder's own flush would go on to search for a page with a checksum. */
void ph_vorbis_jump(ph_vorbis *vorbis) {
    vorbis->decoder->previous_length = 0;
}

static int16_t to_sample(float value) {
    float raised = value * 32768 + 32768.5F;
    raised = raised > 0 ? raised : 0;
    return (int16_t)((int32_t)(raised < UINT16_MAX ? raised : UINT16_MAX) - 32768);
}

int ph_vorbis_decode(ph_vorbis *vorbis, const uint8_t *packet, uint32_t size) {
    if (size > PH_VORBIS_LARGEST_PACKET) return -1;
    int page_size = (int)(put_page(vorbis->pages, packet, size) - vorbis->pages), frames = 0;
    float **decoded = 0;
    if (stb_vorbis_decode_frame_pushdata(vorbis->decoder, vorbis->pages, page_size, 0, &decoded,
                                         &frames) != page_size ||
        !decoded)
        return -1;
    for (int channel = 0; channel < vorbis->channels; channel++)
        for (int i = 0; i < frames; i++)
            vorbis->samples[channel][i] = to_sample(decoded[channel][i]);
    return frames;
}
