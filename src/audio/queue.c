#include "audio/queue.h"

enum { CLOSED, OPEN, ENTERED };

static uint32_t load(const uint32_t *shared) {
    return __atomic_load_n(shared, __ATOMIC_ACQUIRE);
}

static void store(uint32_t *shared, uint32_t value) {
    __atomic_store_n(shared, value, __ATOMIC_RELEASE);
}

/* Gives what the state was, and changes it only if that was OPEN. */
static uint32_t change_if_open(ph_audio_queue *queue, uint32_t state) {
    uint32_t found = OPEN;
    __atomic_compare_exchange_n(&queue->state, &found, state, false, __ATOMIC_ACQUIRE,
                                __ATOMIC_ACQUIRE);
    return found;
}

void ph_audio_queue_open(ph_audio_queue *queue, ph_audio_command *commands, uint32_t size) {
    queue->commands = commands;
    queue->size = size;
    queue->put = queue->taken = 0;
    store(&queue->state, OPEN);
}

void ph_audio_queue_close(ph_audio_queue *queue) {
    while (change_if_open(queue, CLOSED) == ENTERED) continue;
}

void ph_audio_queue_move(ph_audio_queue *queue, ph_audio_command *commands, uint32_t size) {
    ph_audio_queue_close(queue);
    for (uint32_t i = queue->taken; i != queue->put; i++)
        commands[i & (size - 1)] = queue->commands[i & (queue->size - 1)];
    queue->commands = commands;
    queue->size = size;
    store(&queue->state, OPEN);
}

bool ph_audio_queue_put(ph_audio_queue *queue, const ph_audio_command *command, uint32_t spare) {
    if (queue->put - load(&queue->taken) + spare >= queue->size) return false;
    queue->commands[queue->put & (queue->size - 1)] = *command;
    store(&queue->put, queue->put + 1);
    return true;
}

bool ph_audio_queue_enter(ph_audio_queue *queue) {
    return change_if_open(queue, ENTERED) == OPEN;
}

bool ph_audio_queue_take(ph_audio_queue *queue, ph_audio_command *command) {
    if (queue->taken == load(&queue->put)) return false;
    *command = queue->commands[queue->taken & (queue->size - 1)];
    store(&queue->taken, queue->taken + 1);
    return true;
}

void ph_audio_queue_leave(ph_audio_queue *queue) {
    store(&queue->state, OPEN);
}
