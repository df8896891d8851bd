/* A list is an array that knows how much of it is in use. It is a field like any other, so it
 * rewinds and saves.
 *
 *     PH_LIST(pile, card, 52);
 *     PH_FIELDS(table, (pile, deck), (pile, hand));
 *
 *     PH_SHUFFLE(me->deck.items, me->deck.count);
 *     PH_PUSH(&me->hand, PH_POP(&me->deck));
 *
 * Adding to a full list, or taking what is not there, stops the game with a message.
 */
#ifndef PHOSPHOR_LIST_H
#define PHOSPHOR_LIST_H

#include "fields.h"
#include "random.h"

/** Defines the struct `name`, with `int32_t count` and `type items[capacity]`, and its table. */
#define PH_LIST(name, type, capacity)                                                              \
    PH_FIELDS(name, (int32_t, count, PH_WITH_(.flags = PH_FIELD_LENGTH)), (type, items, capacity))

/** Whether the list has no room for another item. */
#define PH_FULL(list) ((list)->count == PH_COUNT((list)->items))

/** Adds an item at the end. */
#define PH_PUSH(list, ...) PH_LIST_ADD_(list, ph_list_->count, __VA_ARGS__)

/** Adds an item before the one at `index`, which is from 0 to the list's count. */
#define PH_INSERT(list, index, ...) PH_LIST_ADD_(list, index, __VA_ARGS__)

/** Removes the last item, and gives it. */
#define PH_POP(list) PH_LIST_TAKE_(list, ph_from_->count - 1)

/** Removes the item at `index`, and gives it. Those after it move up. */
#define PH_REMOVE(list, index) PH_LIST_TAKE_(list, index)

/** Sorts `count` items of any array, keeping equals in order. `compare` is as for qsort: it gets
 *  two `const void *`, and gives less than 0 if the first goes first. */
#define PH_SORT(items, count, compare) ph_sort_(items, count, sizeof *(items), compare)

/** Puts `count` items of any array in a random order, from the play stream. */
#define PH_SHUFFLE(items, count) ph_shuffle_(ph_play_stream(), items, count, sizeof *(items))

/* The item is worked out first, since that may change the list. Taking ends with an assignment,
 * so that a caller who does not want the item gets no warning. */
#define PH_LIST_ADD_(list, index, ...)                                                             \
    __extension__({                                                                                \
        __typeof__((list)->items[0]) ph_item_ = __VA_ARGS__;                                       \
        __typeof__(*(list)) *ph_list_ = (list);                                                    \
        int32_t ph_at_ = (index);                                                                  \
        ph_list_open_(&ph_list_->count, ph_list_->items, PH_COUNT(ph_list_->items),                \
                      sizeof ph_item_, ph_at_, #list);                                             \
        (void)(ph_list_->items[ph_at_] = ph_item_);                                                \
    })
#define PH_LIST_TAKE_(list, index)                                                                 \
    __extension__({                                                                                \
        __typeof__(*(list)) *ph_from_ = (list);                                                    \
        __typeof__(ph_from_->items[0]) ph_taken_ = {0};                                            \
        int32_t ph_place_ = (index);                                                               \
        ph_taken_ = *(__typeof__(ph_taken_) *)ph_list_take_(                                       \
            &ph_from_->count, ph_from_->items, sizeof ph_taken_, ph_place_, &ph_taken_, #list);    \
    })

void ph_list_open_(int32_t *count, void *items, int32_t capacity, size_t size, int32_t index,
                   const char *name);
void *ph_list_take_(int32_t *count, void *items, size_t size, int32_t index, void *taken,
                    const char *name);
void ph_sort_(void *items, int32_t count, size_t size, int (*compare)(const void *, const void *));
void ph_shuffle_(ph_stream *stream, void *items, int32_t count, size_t size);

#endif
