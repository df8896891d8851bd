/* A game with several players can be played over a network, and has no code for that but a way to
 * the stock screen: an item in a menu of its own, or in the pause screen.
 *
 *     if (event.chosen && event.item == ONLINE) ph_online_open();
 *
 *     PH_GAME(.players = 2, .pause = {.online = "Play online"});
 */
#ifndef PHOSPHOR_ONLINE_H
#define PHOSPHOR_ONLINE_H

/** Shows the stock "Play online" screen over the game, as ph_options_open does the options. When
 *  play begins, the game starts afresh. In a game for one player it does nothing. */
void ph_online_open(void);

#endif
