/* Time, from the programmable interval timer. */
#include "platform/dos/dos.h"

enum { COUNTER = 0x40, CONTROL = 0x43, RATE_GENERATOR = 0x34, LATCH = 0 };
enum { CONTROLLER = 0x20, READ_REQUESTS = 0x0a, BIOS_TICKS = 0x46c };
enum { COUNTS_IN_A_SECOND = 1193182, PERIOD = COUNTS_IN_A_SECOND / 140 };

/* A count, in 2^-32 of a microsecond. */
static const uint32_t count_length = (uint32_t)((1000000ULL << 32) / COUNTS_IN_A_SECOND);

static volatile uint64_t period_start;
static void (*volatile tick_listener)(int32_t microseconds);

static uint64_t microseconds_of(uint64_t counts) {
    return (counts >> 32) * count_length + ((uint64_t)(uint32_t)counts * count_length >> 32);
}

static bool on_timer(void) {
    uint64_t before = period_start, now = before + PERIOD;
    period_start = now;
    if (tick_listener) tick_listener((int32_t)(microseconds_of(now) - microseconds_of(before)));
    /* The BIOS gets its usual 18.2 a second, which keep the time of day. */
    return (uint16_t)now < PERIOD;
}

void dos_clock_start(void) {
    uint32_t flags = dos_interrupts_disable();
    /* Starting at the time of day gives each run a seed of its own. */
    period_start = (uint64_t) * (uint32_t *)dos_low(BIOS_TICKS) << 16;
    dos_out(CONTROL, RATE_GENERATOR);
    dos_out(COUNTER, PERIOD & 0xff);
    dos_out(COUNTER, PERIOD >> 8);
    dos_irq_claim(0, on_timer);
    dos_interrupts_restore(flags);
}

void dos_clock_listen(void (*listener)(int32_t microseconds)) {
    tick_listener = listener;
}

uint64_t ph_platform_time(void) {
    static uint64_t latest;
    uint32_t flags = dos_interrupts_disable();
    dos_out(CONTROL, LATCH);
    uint32_t low = dos_in(COUNTER), high = dos_in(COUNTER);
    uint32_t gone = PERIOD - (high << 8 | low);
    dos_out(CONTROLLER, READ_REQUESTS);
    bool interrupt_waits = dos_in(CONTROLLER) & 1;
    uint64_t counts = period_start + gone + (interrupt_waits && gone < PERIOD / 2 ? PERIOD : 0);
    if (counts > latest && gone <= PERIOD) latest = counts;
    dos_interrupts_restore(flags);
    return microseconds_of(latest);
}

uint32_t dos_now(void) {
    return (uint32_t)ph_platform_time();
}

void dos_wait(uint32_t microseconds) {
    for (uint32_t start = dos_now(); dos_now() - start <= microseconds;) continue;
}
