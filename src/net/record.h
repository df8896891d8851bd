/* The data of a session, and the questions that all its parts ask. session.h has the outline. */
#ifndef PH_NET_RECORD_H
#define PH_NET_RECORD_H

#include "net/track.h"
#include "net/transport.h"

enum {
    PH_MAX_GUESTS = 15,
    PH_LONGEST_SESSION = 1 << 22, /**< in ticks */
    PH_LARGEST_START = 5 << 20,
    PH_SILENCE = 2000000, /**< A machine that is not heard for this long has gone. */
    PH_NO_SEAT = -1,
    PH_REMEMBERED_DATAGRAMS = 256,
    PH_EARLY_DATAGRAMS = 64,
};

/** The parts of the record. The first are the seats' tracks, in ticks; the others are in bytes. */
enum { PH_CHANNEL_START = PH_MAX_PLAYERS, PH_CHANNEL_HASHES, PH_CHANNELS };

typedef enum ph_session_fault {
    PH_SESSION_FINE,
    PH_SESSION_NO_ANSWER,
    PH_SESSION_OTHER_BUILD,
    PH_SESSION_FULL,
    PH_SESSION_HOST_GONE,
    PH_SESSION_DIFFERENT,
    PH_SESSION_CUT_OFF, /**< by its transport */
} ph_session_fault;

typedef struct ph_session_setup {
    ph_transport transport;
    uint64_t build;     /**< Machines with different ones do not play together. */
    uint64_t secret[2]; /**< Random, and never sent. */
    int32_t tick_rate;  /**< Ticks in 1,000 seconds. */
    int seats;          /**< The most players that the game takes. */
    bool unpaced;       /**< It plays as fast as the others allow. */
} ph_session_setup;

/** One host's time in charge. It began with the first `fork` ticks of each of `parent`'s tracks. */
typedef struct ph_term {
    uint64_t id, parent;
    uint32_t fork[PH_MAX_PLAYERS];
} ph_term;

/** What each datagram says of its sender. */
typedef struct ph_status {
    bool playing, leaving, unpaced;
    int seat;                   /**< The guest's, whichever end is speaking. */
    uint32_t turn;              /**< 1 more than the tick from which the guest has it, or 0. */
    uint32_t seated;            /**< A bit for each seat that is taken. */
    uint32_t tick;              /**< How far it has played, with predictions. */
    uint32_t checked;           /**< How many of its hashes a guest has found to be the host's. */
    uint32_t difference;        /**< 1 more than the tick whose hashes differ, or 0. */
    uint32_t roster_version;    /**< that it has */
    uint32_t have[PH_CHANNELS]; /**< How much of each channel it has for certain. */
} ph_status;

/** The players who could take over from the host. */
typedef struct ph_roster {
    uint32_t version, seats;
    ph_address addresses[PH_MAX_PLAYERS];
} ph_roster;

typedef struct ph_sent_datagram {
    int64_t time;
    uint32_t ends[PH_CHANNELS]; /**< How much of each channel had been sent by then. */
} ph_sent_datagram;

typedef struct ph_link {
    ph_address address;
    uint64_t key[2];
    ph_status said;       /**< in the newest datagram */
    uint32_t sent, heard; /**< The numbers of the newest datagrams each way, from 1. */
    uint32_t answered;    /**< The newest of ours that the other end has had. */
    int64_t sent_at, heard_at;
    int32_t round_trip;
    bool owes_answer;
    uint32_t next[PH_CHANNELS];      /**< Where sending goes on. */
    uint32_t resent_at[PH_CHANNELS]; /**< The last datagram before sending went back. */
    ph_sent_datagram log[PH_REMEMBERED_DATAGRAMS];

    /* Only the host uses these. */
    bool watches;
    int seat, wanted_seat;
    uint32_t turn;
    uint32_t last_count; /**< of its track, at `moved_at` */
    int64_t moved_at;    /**< When it was last not holding the game up. */
    int64_t banned_until;
    int32_t lapses;
} ph_link;

/** A guest's search for a host. */
typedef struct ph_search {
    bool active, answered;
    ph_address address;
    uint64_t key[2]; /**< The host's cookie, and the guest's own random number. */
    ph_term term;
    int64_t next_try, deadline;
} ph_search;

typedef struct ph_session {
    ph_session_setup setup;
    int64_t now; /**< It leaves out any long time in which this program did not run. */
    uint64_t last_time;
    uint64_t random_count;
    bool hosts, watches, playing;
    int players_wanted;
    ph_session_fault fault;
    int64_t ended_at; /**< When it stopped or played its last tick; 0 until then. */

    /* The record */
    ph_term term;
    ph_bytes start; /**< Its size in 32 bits, and then the bytes. */
    ph_track tracks[PH_MAX_PLAYERS];
    ph_bytes hashes, host_hashes; /**< 32 bits for the start, and for each confirmed tick. */
    uint32_t checked, difference; /**< as in ph_status */

    /* This machine's part */
    int seat;
    uint32_t turn, seated; /**< as in ph_status */
    uint32_t tick, last_tick;
    ph_track given;     /**< Its input under the last host, some of which the next may lack. */
    int64_t host_began; /**< When the host's tick 0 would have been, at its present pace. */

    ph_link *links[PH_MAX_GUESTS]; /**< A guest's only one is the first. */
    int link_count;
    ph_search search;
    ph_roster roster;
    ph_address former_host;
    bool may_return;                    /**< The former host fell silent without a goodbye. */
    int64_t held_until[PH_MAX_PLAYERS]; /**< A new host keeps the players' seats for them. */
    ph_bytes early[PH_EARLY_DATAGRAMS]; /**< Datagrams that came before those that they follow. */
    int early_count;

    int answers_left;      /**< to greetings, in this call of ph_session_receive */
    uint32_t other_builds; /**< How many guests have been turned away for that. */
    uint64_t bytes_sent, bytes_received, datagrams_sent, datagrams_received;
} ph_session;

static inline uint32_t ph_least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t ph_most(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

/** How many ticks of a track are certain. A guest's own input is not, until the host has it. */
uint32_t ph_session_known(const ph_session *session, int seat);

/** How many ticks are confirmed. */
uint32_t ph_session_confirmed(const ph_session *session);

/** Everyone's input for a tick, guessed where it is not known. */
ph_inputs ph_session_inputs(const ph_session *session, uint32_t tick);

/** How many hashes this machine has: one more than the confirmed ticks that it has played. */
static inline uint32_t ph_session_hash_count(const ph_session *session) {
    return (uint32_t)session->hashes.count / sizeof(uint32_t);
}

/** How many seats are taken. */
int ph_session_players(const ph_session *session);

/** Whether all of `start` has come. */
bool ph_session_has_start(const ph_session *session);

/** The whole ticks in a time. */
static inline int64_t ph_session_ticks_in(const ph_session *session, int64_t time) {
    return time * session->setup.tick_rate / 1000000000;
}

static inline bool ph_link_is_live(const ph_session *session, const ph_link *link) {
    return !link->said.leaving && session->now - link->heard_at < PH_SILENCE;
}

/** A number that others cannot guess. */
uint64_t ph_session_random(ph_session *session);

/** Stops play. The first fault stands. */
void ph_session_fail(ph_session *session, ph_session_fault fault);

void ph_session_transmit(ph_session *session, const ph_address *to, const void *bytes, size_t size);

#endif
