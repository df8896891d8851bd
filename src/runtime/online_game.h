/* The running game as net/rollback.h plays it. */
#ifndef PH_RUNTIME_ONLINE_GAME_H
#define PH_RUNTIME_ONLINE_GAME_H

#include "net/rollback.h"
#include "runtime/online_run.h"
#include "runtime/replay.h"

typedef struct ph_online_game {
    ph_flags flags; /**< The engine's, but for the level and the recording of the latest start. */
    const ph_flags *given;
    ph_loop *loop;
    ph_input_file *script;
    ph_session *session;
    bool owns_saves;  /**< It began as the host. */
    bool begun;       /**< The offline game has made way. */
    bool chose_quit;  /**< This machine's player was the last to do anything. */
    bool stepped_out; /**< The game has removed this player, until they press something. */
    ph_input last_input;
    ph_replay_start start;
} ph_online_game;

ph_rollback_game ph_online_game_hooks(ph_online_game *game);

/** Adds the host's seed, level and saves to `bytes`. */
void ph_online_game_describe_start(const ph_online_game *game, ph_bytes *bytes);

/** Has the game start afresh, offline and with this machine's own saves. */
void ph_online_game_restart_offline(ph_online_game *game);

/** Writes all confirmed play as a replay, with this machine's hashes. */
bool ph_online_game_write_replay(const ph_online_game *game, const char *path);

#endif
