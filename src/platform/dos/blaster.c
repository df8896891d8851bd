/* A Sound Blaster 2.0 or later. It plays a ring buffer of 8-bit samples for ever, by DMA. The timer
 * reads the DMA position and clears what has been played, and the main loop mixes ahead of it. */
#include "platform/dos/dos.h"

#include "audio/device.h"
#include "audio/playhead.h"
#include "base/bytes.h"
#include "runtime/flags.h"

enum { RESET = 6, READ = 0xa, WRITE = 0xc, READ_STATUS = 0xe, READY = 0xaa, BUSY = 0x80 };
enum {
    PLAY_AUTO_INIT = 0x1c,
    SET_TIME_CONSTANT = 0x40,
    SET_RATE = 0x41,
    SET_BLOCK = 0x48,
    PLAY_AUTO_INIT_SB16 = 0xc6, /* From version 4, which has a rate in place of a time constant. */
    SPEAKER_ON = 0xd1,
    GET_VERSION = 0xe1,
};
enum { DMA_MASK = 0xa, DMA_MODE = 0xb, DMA_LOW_BYTE_NEXT = 0xc, MASKED = 4, AUTO_INIT_READ = 0x58 };
enum { UNSIGNED_MONO = 0, DMA_REACH = 16 << 20 };
enum { DEFAULT_RATE = 11025, LOWEST_RATE = 4000, HIGHEST_RATE = 22050 };
enum {
    RING_SIZE = DOS_PAGE_SIZE,
    SILENCE = 0x80,
    BLOCK = PH_BLOCK_FRAMES,
    RESTART_LEAD = 16,    /* milliseconds */
    READ_TRIES = 4000,    /* Reads of a port, each of about a microsecond. */
    WRITE_TRIES = 250000, /* Turning the speaker on may take 112 ms. */
};

static struct {
    int port, irq, dma;
    uint8_t *ring;
    uint32_t ring_address, rate; /* The address is the physical one. */
    volatile uint32_t played;    /* This and `mixed` count from the start, and wrap. */
    uint32_t mixed;
} card;

/* BLASTER is like "A220 I5 D1 T4". */
static int setting(char letter, int base, int otherwise) {
    const char *text = dos_variable("BLASTER");
    while (*text && (*text | ' ') != letter) text++;
    if (!*text) return otherwise;
    int value = 0;
    for (text++; *text >= '0' && *text <= '9' && value < 0x1000; text++)
        value = value * base + *text - '0';
    return value;
}

static void send(int byte) {
    for (int i = 0; i < WRITE_TRIES && (dos_in(card.port + WRITE) & BUSY); i++) continue;
    dos_out(card.port + WRITE, byte);
}

static int receive(void) {
    for (int i = 0; i < READ_TRIES; i++)
        if (dos_in(card.port + READ_STATUS) & BUSY) return dos_in(card.port + READ);
    return -1;
}

static bool reset(void) {
    dos_out(card.port + RESET, 1);
    dos_wait(10);
    dos_out(card.port + RESET, 0);
    int answer = receive();
    /* A byte from before the reset may come first. */
    return answer == READY || (answer >= 0 && receive() == READY);
}

static bool on_block(void) {
    dos_in(card.port + READ_STATUS);
    return false;
}

static void start_dma(void) {
    static const uint8_t page_ports[] = {0x87, 0x83, 0x81, 0x82};
    int address = (int)card.ring_address;
    uint32_t flags = dos_interrupts_disable();
    dos_out(DMA_MASK, MASKED | card.dma);
    dos_out(DMA_LOW_BYTE_NEXT, 0);
    dos_out(DMA_MODE, AUTO_INIT_READ | card.dma);
    dos_out(2 * card.dma, address & 0xff);
    dos_out(2 * card.dma, address >> 8 & 0xff);
    dos_out(page_ports[card.dma], address >> 16);
    dos_out(2 * card.dma + 1, (RING_SIZE - 1) & 0xff);
    dos_out(2 * card.dma + 1, (RING_SIZE - 1) >> 8);
    dos_out(DMA_MASK, card.dma);
    dos_interrupts_restore(flags);
}

static int wanted_rate(void) {
    const char *text = dos_variable("PHOSPHOR_RATE");
    uint32_t rate = 0;
    if (!*text) return DEFAULT_RATE;
    if (ph_read_number(&text, &rate) && rate >= LOWEST_RATE && rate <= HIGHEST_RATE)
        return (int)rate;
    ph_log(PH_LOG_WARNING, "PHOSPHOR_RATE is ignored; set it to a number from %d to %d",
           LOWEST_RATE, HIGHEST_RATE);
    return DEFAULT_RATE;
}

/* Gives the card's major version, or 0. */
static int find_card(void) {
    card.port = setting('a', 16, 0x220);
    card.irq = setting('i', 10, 5);
    card.dma = setting('d', 10, 1);
    if (card.irq == 2) card.irq = 9;
    if (card.port < 0x210 || card.port > 0x280 || card.irq < 3 || card.irq > 15 || card.dma == 2 ||
        card.dma > 3 || !reset())
        return 0;
    send(GET_VERSION);
    int major = receive();
    return receive() < 0 ? 0 : major;
}

/* DMA knows nothing of paging, and stops at each 64 KB boundary, so the ring is exactly one page.
 */
static bool make_ring(void) {
    if (!card.ring) {
        uint32_t page = (dos_low_allocate(2 * RING_SIZE) + RING_SIZE - 1) & ~(RING_SIZE - 1U);
        card.ring_address = dos_physical(page);
        if (!page || card.ring_address >= DMA_REACH) return false;
        card.ring = dos_low(page);
    }
    memset(card.ring, SILENCE, RING_SIZE);
    card.played = card.mixed = 0;
    dos_log_note("DMA: the ring is at %x", (unsigned)card.ring_address);
    return true;
}

static void send_length(void) {
    send((RING_SIZE - 1) & 0xff);
    send((RING_SIZE - 1) >> 8);
}

static void play(int version, int rate) {
    send(SPEAKER_ON);
    if (version >= 4) {
        send(SET_RATE);
        send(rate >> 8);
        send(rate & 0xff);
        send(PLAY_AUTO_INIT_SB16);
        send(UNSIGNED_MONO);
        send_length();
        return;
    }
    send(SET_TIME_CONSTANT);
    send(256 - (1000000 + rate / 2) / rate);
    send(SET_BLOCK);
    send_length();
    send(PLAY_AUTO_INIT);
}

int dos_blaster_open(void) {
    if (!*dos_variable("BLASTER")) return 0;
    int version = find_card(), rate = wanted_rate();
    if (version < 2) {
        ph_log(PH_LOG_WARNING,
               "BLASTER=%s: there is no Sound Blaster 2.0 or later there, so effects are silent; "
               "check the setting",
               dos_variable("BLASTER"));
        return 0;
    }
    if (!make_ring()) {
        ph_log(PH_LOG_WARNING, "there is no memory that the sound card can reach, so effects are "
                               "silent; free some of the first 640 KB");
        return 0;
    }
    card.rate = (uint32_t)rate;
    dos_irq_claim(card.irq, on_block);
    start_dma();
    play(version, rate);
    return rate;
}

void dos_blaster_close(void) {
    reset();
    dos_out(DMA_MASK, MASKED | card.dma);
}

static uint32_t read_dma_count(void) {
    dos_out(DMA_LOW_BYTE_NEXT, 0);
    uint32_t low = dos_in(2 * card.dma + 1), high = dos_in(2 * card.dma + 1);
    return high << 8 | low;
}

void dos_blaster_update_position(void) {
    /* The count can move between its two bytes; the same high byte before it shows that it
     * did not. */
    uint32_t before = read_dma_count(), count = read_dma_count();
    if ((count ^ before) >> 8) count = read_dma_count();
    uint32_t from = card.played % RING_SIZE, to = ~count % RING_SIZE;
    memset(card.ring + from, SILENCE, (to < from ? RING_SIZE : to) - from);
    if (to < from) memset(card.ring, SILENCE, to);
    card.played += (to - from) % RING_SIZE;
}

bool dos_blaster_mix(int milliseconds) {
    uint32_t played = card.played;
    /* After a stall, begin again far enough ahead that the card cannot overtake the mixing. */
    if ((int32_t)(card.mixed - played) < 0)
        card.mixed = ph_align(played + card.rate * RESTART_LEAD / 1000, BLOCK);
    int16_t samples[BLOCK];
    if ((card.mixed - played) * 1000 >= card.rate * (uint32_t)milliseconds ||
        !ph_audio_render(samples, BLOCK))
        return false;
    uint8_t *out = card.ring + card.mixed % RING_SIZE;
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i++) out[i] = (uint8_t)((uint16_t)samples[i] >> 8 ^ SILENCE);
    card.mixed += BLOCK;
    return true;
}
