/* Plays a game from a session's record, without waiting for the other players' input.
 *
 * There is one snapshot, of the last confirmed tick that has been played. The ticks after it are
 * predictions, played on guessed input. When a guess proves wrong, or some ticks have been
 * confirmed meanwhile, the game goes back to the snapshot, plays the confirmed ticks, takes a new
 * snapshot and predicts the rest again. So each tick is played as confirmed exactly once and in
 * order, which is when it is hashed and may be recorded or saved.
 *
 * Guests keep to the host's pace, by running a few percent faster or slower. */
#ifndef PH_NET_ROLLBACK_H
#define PH_NET_ROLLBACK_H

#include "net/record.h"

typedef struct ph_played_tick {
    ph_inputs inputs;
    bool confirmed;
    bool repeated; /**< A prediction of it has been played before. */
    bool hurried;  /**< It is long past, and is played only to catch up. */
} ph_played_tick;

typedef struct ph_rollback_game {
    void *context;
    /** Starts afresh from the host's bytes. It is called again if the record is replaced. */
    void (*begin)(void *context, const uint8_t *start, uint32_t size);
    /** This machine's input for `tick`, which is a little way off. */
    ph_input (*input)(void *context, uint32_t tick);
    /** False if the game has ended with this tick. */
    bool (*tick)(void *context, const ph_played_tick *tick);
    uint32_t (*hash)(void *context);
    void (*save)(void *context);
    void (*restore)(void *context);
} ph_rollback_game;

/** Set `game`, and zero the rest. */
typedef struct ph_rollback {
    ph_rollback_game game;
    uint32_t newest; /**< The most ticks that have been played, rightly or not. */
    bool halted;     /**< The prediction has ended the game. */
    uint32_t delay;  /**< The ticks from this machine's input to its effect. */
    int64_t delay_changed_at;
    uint32_t rollbacks, repeated_ticks, stalled_ticks;
} ph_rollback;

/** Plays `ticks` more if it may, with any rollback that is due, and a batch more if it is behind.
 *  True if it could play on at once: it is still behind, or is unpaced. */
bool ph_rollback_play(ph_rollback *rollback, ph_session *session, uint32_t ticks);

/** Goes back to the last confirmed tick, for good. */
void ph_rollback_settle(ph_rollback *rollback, ph_session *session);

/** The tick rate that keeps this machine in step with the host. */
int32_t ph_rollback_tick_rate(const ph_session *session);

#endif
