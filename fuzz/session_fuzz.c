/* The input is a row of datagrams for a game that is under way, each after a byte that says who
 * sends it and a byte for its size. Those from the host or a player are given the right tag, so
 * that they reach the parser. */
#include "fuzz.h"
#include "net/link.h"
#include "net/network.h"
#include "net/siphash.h"

enum { TO_HOST, TO_GUEST, STRANGER_TO_HOST, STRANGER_TO_GUEST, ROUTES, STRANGER = 5, TAG = 8 };

static void start(void) {
    network_start(1, 3);
    network.delay = 20000;
    host(2, 200);
    join(1, false, 200);
    run_frames(20);
    join(2, false, 200);
}

static void inject(int route, const uint8_t *data, size_t size) {
    uint8_t bytes[UINT8_MAX + TAG];
    memcpy(bytes, data, size);
    const ph_link *link = machines[0].session.links[0];
    if (route >= STRANGER_TO_HOST) {
        deliver(STRANGER, route == STRANGER_TO_HOST ? 0 : 2, bytes, size);
    } else if (link) {
        uint64_t tag = ph_siphash(link->key, bytes, size);
        memcpy(bytes + size, &tag, TAG);
        deliver(route == TO_HOST, route == TO_GUEST, bytes, size + TAG);
    }
}

/* A host may say that hours have been played, so each frame plays only one batch of them. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    start();
    network.one_batch = true;
    while (size >= 2) {
        size_t length = MIN(data[1], size - 2);
        inject(data[0] % ROUTES, data + 2, length);
        run_frames(data[0] / ROUTES % 4);
        data += 2 + length;
        size -= 2 + length;
    }
    run_frames(10);
    network_start(1, 3);
    return 0;
}

void fuzz_seeds(void) {
    start();
    for (int frame = 0; frame < 20; frame++, run_frame()) {
        g_autoptr(GByteArray) seed = g_byte_array_new();
        for (int to = 0; to < 3; to++)
            for (int i = 0; i < machines[to].waiting; i++) {
                const datagram *real = &machines[to].inbox[i];
                bool greets = real->bytes[0] == PH_GREETING;
                uint8_t heading[] = {(uint8_t)((to > 0) + (greets ? STRANGER_TO_HOST : 0) + ROUTES),
                                     (uint8_t)MIN(real->size - (greets ? 0 : TAG), UINT8_MAX)};
                g_byte_array_append(seed, heading, sizeof heading);
                g_byte_array_append(seed, real->bytes, heading[1]);
            }
        fuzz_seed(seed->data, seed->len);
    }
}
