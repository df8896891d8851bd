#include "runtime/verify.h"

#include "runtime/replay.h"
#include "world/snapshot.h"

enum { TICKS_FOR_A_CHECK = PH_REPLAY_HASH_EVERY * 3 / 4 };

void ph_verifier_start(ph_verifier *verifier, uint32_t tick, uint32_t expected) {
    ph_world_hashed_bytes(&verifier->bytes);
    verifier->lanes = ph_hash_lanes_from(PH_HASH_START);
    verifier->stripes_done = 0;
    verifier->under_way = true;
    verifier->tick = tick;
    verifier->expected = expected;
}

bool ph_verifier_step(ph_verifier *verifier, bool finish) {
    if (!verifier->under_way) return true;
    size_t size = (size_t)verifier->bytes.count, all = size / PH_HASH_STRIPE;
    size_t left = all - verifier->stripes_done, share = all / TICKS_FOR_A_CHECK + 1;
    size_t count = finish || left < share ? left : share;
    ph_hash_stripes(&verifier->lanes,
                    verifier->bytes.items + verifier->stripes_done * PH_HASH_STRIPE, count);
    verifier->stripes_done += count;
    if (count < left) return true;
    verifier->under_way = false;
    verifier->found = ph_hash_lanes_end(&verifier->lanes, verifier->bytes.items, size);
    if (verifier->found != verifier->expected) return false;
    verifier->agreed_at = verifier->tick;
    return true;
}
