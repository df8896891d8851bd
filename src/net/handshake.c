#include "net/handshake.h"

#include "net/link.h"
#include "net/siphash.h"

enum { HELLO = 1, CHALLENGE, JOIN, REFUSAL };
enum { RETRY = 150000, COOKIE_AGE_BITS = 24 };

/* Every version must keep this layout, to be able to tell another that it differs. */
typedef struct greeting {
    uint8_t first, type, fault, watches;
    int32_t seat;
    uint64_t build, cookie, random;
    ph_term term;
} greeting;

_Static_assert(sizeof(greeting) == 64, "there is no padding");

void ph_search_start(ph_session *session, const ph_address *address, int64_t patience) {
    session->search = (ph_search){.active = true,
                                  .address = *address,
                                  .key = {0, ph_session_random(session)},
                                  .deadline = session->now + patience};
}

void ph_search_send(ph_session *session) {
    ph_search *search = &session->search;
    if (!search->active || session->now < search->next_try) return;
    search->next_try = session->now + RETRY;
    greeting message = {PH_GREETING,
                        search->answered ? JOIN : HELLO,
                        .watches = session->watches,
                        .seat = session->seat,
                        .build = session->setup.build,
                        .cookie = search->key[0],
                        .random = search->key[1]};
    ph_session_transmit(session, &search->address, &message, sizeof message);
}

/* One who is playing alone goes back only to the game that it left. */
static void take_answer(ph_session *session, const greeting *answer) {
    ph_search *search = &session->search;
    if (!search->active || answer->random != search->key[1]) return;
    if (answer->type == REFUSAL && !session->playing)
        ph_session_fail(session, answer->fault == PH_SESSION_FULL ? PH_SESSION_FULL
                                                                  : PH_SESSION_OTHER_BUILD);
    bool related = session->hosts ? answer->term.id == session->term.parent
                                  : !session->playing || answer->term.parent == session->term.id;
    if (answer->type != CHALLENGE || search->answered || !related) return;
    search->answered = true;
    search->key[0] = answer->cookie;
    search->term = answer->term;
    search->next_try = 0;
}

static uint64_t cookie_for(const ph_session *session, const ph_address *from, uint64_t random,
                           int age) {
    struct {
        ph_address address;
        uint64_t random, term;
        int64_t period;
    } about = {*from, random, session->term.id, (session->now >> COOKIE_AGE_BITS) - age};
    return ph_siphash(session->setup.secret, &about, sizeof about);
}

ph_link *ph_link_at(const ph_session *session, const ph_address *address) {
    for (int i = 0; i < session->link_count; i++)
        if (ph_same_bytes(&session->links[i]->address, address, sizeof *address))
            return session->links[i];
    return NULL;
}

/* Those who only watch leave room for the players. */
static ph_link **place_for(ph_session *session, const ph_link *same_address, bool watches) {
    ph_link **place =
        session->link_count < PH_MAX_GUESTS ? &session->links[session->link_count] : NULL;
    int watchers = 0;
    for (ph_link **link = session->links; link < session->links + session->link_count; link++) {
        if (*link == same_address) return link;
        if (ph_link_is_live(session, *link))
            watchers += (*link)->watches;
        else if (!place)
            place = link;
    }
    return watches && watchers > PH_MAX_GUESTS - session->setup.seats ? NULL : place;
}

static ph_session_fault admit(ph_session *session, const ph_address *from, const greeting *join) {
    if (join->build != session->setup.build) {
        session->other_builds++;
        return PH_SESSION_OTHER_BUILD;
    }
    const ph_link *old = ph_link_at(session, from);
    if (old && old->key[1] == join->random) return PH_SESSION_FINE;
    ph_link **place = place_for(session, old, join->watches);
    if (!place) return PH_SESSION_FULL;
    session->link_count += !*place;
    ph_link *link = *place =
        ph_link_open(session, *place, from, (uint64_t[]){join->cookie, join->random});
    link->watches = join->watches;
    link->wanted_seat =
        join->seat >= 0 && join->seat < session->setup.seats ? join->seat : PH_NO_SEAT;
    return PH_SESSION_FINE;
}

void ph_greeting_receive(ph_session *session, const ph_address *from, const uint8_t *bytes,
                         size_t size) {
    greeting message;
    if (size != sizeof message) return;
    ph_copy(&message, bytes, size);
    if (message.type != HELLO && message.type != JOIN) {
        take_answer(session, &message);
        return;
    }
    if (!session->hosts || session->ended_at) return;
    greeting answer = {PH_GREETING, CHALLENGE, .random = message.random, .term = session->term,
                       .cookie = cookie_for(session, from, message.random, 0)};
    if (message.type == JOIN) {
        if (message.cookie != answer.cookie &&
            message.cookie != cookie_for(session, from, message.random, 1))
            return;
        answer.type = REFUSAL;
        answer.fault = (uint8_t)admit(session, from, &message);
        if (!answer.fault) return;
    }
    if (session->answers_left-- > 0) ph_session_transmit(session, from, &answer, sizeof answer);
}
