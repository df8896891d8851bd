/* The way from the game's thread to one consumer: a thread, an interrupt or the main loop. Neither
 * side takes a lock, so a stalled game cannot hold up the sound. */
#ifndef PH_AUDIO_QUEUE_H
#define PH_AUDIO_QUEUE_H

#include "audio/command.h"

typedef struct ph_audio_queue {
    ph_audio_command *commands;
    uint32_t size; /**< a power of two */
    uint32_t put, taken, state;
} ph_audio_queue;

/* For the game */

/** Empties a queue that is zeroed or closed, and lets the consumer in. */
void ph_audio_queue_open(ph_audio_queue *queue, ph_audio_command *commands, uint32_t size);

/** Waits for the consumer to leave, and keeps it out. */
void ph_audio_queue_close(ph_audio_queue *queue);

/** Moves an open queue, with what it holds, to a larger array. The old one is then free. */
void ph_audio_queue_move(ph_audio_queue *queue, ph_audio_command *commands, uint32_t size);

/** False if that would leave fewer than `spare` places. */
bool ph_audio_queue_put(ph_audio_queue *queue, const ph_audio_command *command, uint32_t spare);

/* For the consumer */

/** False if the queue is closed. Otherwise the consumer's state is its own until it leaves. */
bool ph_audio_queue_enter(ph_audio_queue *queue);

/** Between entering and leaving, gives the oldest command. False if there is none. */
bool ph_audio_queue_take(ph_audio_queue *queue, ph_audio_command *command);

void ph_audio_queue_leave(ph_audio_queue *queue);

#endif
