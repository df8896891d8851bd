#include "runtime/online_status.h"

enum { NEWS_LASTS = 4000000 };

static void announce(ph_online_news *news, const ph_session *session, ph_log_level level) {
    news->until = session->now + NEWS_LASTS;
    ph_log(level, "%s", news->text);
}

static void describe_difference(ph_online_news *news, const ph_online_game *game) {
    const ph_session *session = game->session;
    unsigned tick = session->difference - 1;
    char path[64];
    ph_format(path, sizeof path, "difference-%u-player-%d.rec", tick,
              session->turn ? session->seat + 1 : 0);
    bool written = game->begun && ph_online_game_write_replay(game, path);
    ph_format(news->text, sizeof news->text,
              "The players' games differ at tick %u, so play has stopped%s%s", tick,
              written ? "; this side's replay is " : "", written ? path : "");
}

static void describe_end(ph_online_news *news, const ph_online_game *game) {
    static const char *const reasons[] = {
        [PH_SESSION_FINE] = "The game has ended",
        [PH_SESSION_NO_ANSWER] =
            "The host does not answer; check the address, and that it is hosting",
        [PH_SESSION_OTHER_BUILD] =
            "The host has a different build of the game; all players need the same version",
        [PH_SESSION_FULL] = "The game is full",
        [PH_SESSION_HOST_GONE] = "The host has gone",
    };
    ph_session_fault fault = game->session->fault;
    news->final = true;
    if (fault == PH_SESSION_DIFFERENT)
        describe_difference(news, game);
    else
        ph_format(news->text, sizeof news->text, "%s", reasons[fault]);
    if (fault) announce(news, game->session, PH_LOG_ERROR);
}

static void announce_players(ph_online_news *news, const ph_session *session) {
    uint32_t changed = news->playing ? news->seated ^ session->seated : 0;
    for (int seat = 0; seat < PH_MAX_PLAYERS; seat++) {
        bool is_own = session->turn && seat == session->seat;
        if (!(changed >> seat & 1) && !(is_own && !news->playing)) continue;
        if (is_own)
            ph_format(news->text, sizeof news->text, "You are player %d", seat + 1);
        else
            ph_format(news->text, sizeof news->text, "Player %d has %s", seat + 1,
                      session->seated >> seat & 1 ? "joined" : "gone");
        announce(news, session, PH_LOG_INFO);
    }
    news->seated = session->seated;
    news->playing = true;
}

void ph_online_news_update(ph_online_news *news, const ph_online_game *game) {
    const ph_session *session = game->session;
    if (news->final) return;
    if (session->fault || session->ended_at) {
        describe_end(news, game);
        return;
    }
    if (session->playing) announce_players(news, session);
    if (news->other_builds != session->other_builds && session->now >= news->until) {
        news->other_builds = session->other_builds;
        ph_format(news->text, sizeof news->text,
                  "A player with a different build of the game was turned away");
        announce(news, session, PH_LOG_WARNING);
    }
    if (session->now < news->until) return;
    bool is_news = session->hosts && !session->playing && news->seated != session->seated;
    news->seated = session->seated;
    if (session->playing)
        ph_format(news->text, sizeof news->text, "%s", session->turn ? "" : "Watching");
    else if (session->hosts)
        ph_format(news->text, sizeof news->text, "Waiting for players: %d of %d",
                  ph_session_players(session), session->players_wanted);
    else
        ph_format(news->text, sizeof news->text, "%s",
                  session->link_count ? "Waiting for the other players" : "Calling the host");
    if (is_news) ph_log(PH_LOG_INFO, "%s", news->text);
}
