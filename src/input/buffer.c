#include "input/buffer.h"

#include "base/bytes.h"
#include "base/utf8.h"

enum { MOST_CHANGES = 8 };

void ph_input_buffer_clear(ph_input_buffer *buffer) {
    ph_event_list emptied = {buffer->waiting.events, .capacity = buffer->waiting.capacity};
    *buffer = (ph_input_buffer){.waiting = emptied};
}

void ph_input_buffer_hold(ph_input_buffer *buffer, uint32_t held, bool click) {
    if (held == buffer->now.held) return;
    buffer->now.held = held;
    ph_event_list_add(&buffer->waiting,
                      (ph_event){click ? PH_EVENT_MOUSE : PH_EVENT_BUTTON, .code = (int)held,
                                 .x = buffer->now.mouse_x, .y = buffer->now.mouse_y});
}

void ph_input_buffer_type(ph_input_buffer *buffer, uint32_t character) {
    if (character == '\b' || ph_is_printable(character))
        ph_event_list_add(&buffer->waiting, (ph_event){PH_EVENT_TEXT, .code = (int)character});
}

static void count_changes(ph_input_buffer *buffer, uint32_t held) {
    uint32_t changed = held ^ buffer->held_at_last;
    buffer->held_at_last = held;
    buffer->changing |= changed;
    for (uint8_t *count = buffer->changes; changed; changed >>= 1, count++)
        /* Past the most, a whole tap is dropped, so that the action still ends up right. */
        if (changed & 1 && (*count)++ == MOST_CHANGES) *count = MOST_CHANGES - 1;
}

/* Takes waiting events until one does not fit in this tick. */
static void take_waiting(ph_input_buffer *buffer, ph_input *input) {
    size_t typed = 0;
    bool clicked = false;
    for (const ph_event *event; (event = ph_event_list_peek(&buffer->waiting));
         buffer->waiting.taken++) {
        if (event->type == PH_EVENT_TEXT) {
            char bytes[PH_UTF8_MAX];
            size_t size = ph_utf8_encode((uint32_t)event->code, bytes);
            if (typed + size > sizeof input->typed) return;
            ph_copy(input->typed + typed, bytes, size);
            typed += size;
            continue;
        }
        if (event->type == PH_EVENT_MOUSE) {
            if (clicked) return;
            clicked = true;
            input->mouse_x = (int16_t)event->x;
            input->mouse_y = (int16_t)event->y;
        }
        count_changes(buffer, (uint32_t)event->code);
    }
}

ph_input ph_input_buffer_next(ph_input_buffer *buffer) {
    ph_input input = buffer->now;
    take_waiting(buffer, &input);
    input.held = buffer->held_on_tick ^= buffer->changing;
    for (ph_action action = 0; buffer->changing && action < PH_MAX_ACTIONS; action++)
        if (buffer->changes[action] && !--buffer->changes[action])
            buffer->changing &= ~PH_HOLD(action);
    input.wheel = (int8_t)ph_clamp(buffer->wheel, -INT8_MAX, INT8_MAX);
    buffer->wheel -= input.wheel;
    return input;
}

bool ph_input_buffer_finished(const ph_input_buffer *buffer) {
    return buffer->waiting.taken == buffer->waiting.count && !buffer->changing && !buffer->wheel;
}
