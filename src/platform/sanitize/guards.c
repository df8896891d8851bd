/* Lets AddressSanitizer catch a use past the end of an array in a game's state.
 *
 * By itself it sees only whole blocks of memory, and an array's neighbour is usually the next field
 * or the next actor. So padding.h pads each array, and this file poisons that padding whenever the
 * game asks for a pointer to its state. The poison goes when the game's outermost hook returns,
 * since the engine may then move or reuse the memory. The engine is not instrumented and knows
 * nothing of this: cmake/flags.txt has the linker send the calls here. */
#include <phosphor.h>

#include <stdlib.h>
#include <string.h>

#define NAMED(symbol) __asm__(#symbol)

/* AddressSanitizer's interface. Its header comes only with its runtime. */
void poison(const void *start, size_t size) NAMED(__asan_poison_memory_region);
void unpoison(const void *start, size_t size) NAMED(__asan_unpoison_memory_region);
void *first_poisoned(const void *start, size_t size) NAMED(__asan_region_is_poisoned);
const char *options(void) NAMED(__asan_default_options);
const char *suppressions(void) NAMED(__asan_default_suppressions);

/* The compiler calls these in each function of the game. */
void function_entered(void *function, void *caller) NAMED(__cyg_profile_func_enter);
void function_left(void *function, void *caller) NAMED(__cyg_profile_func_exit);

/* Declares what `ld --wrap=symbol` calls in its place, and the original. */
#define WRAP(name, symbol, ...)                                                                    \
    void *name(__VA_ARGS__) NAMED(__wrap_##symbol);                                                \
    void *real_##name(__VA_ARGS__) NAMED(__real_##symbol)

WRAP(actor_state, ph_state_of_, const ph_actor *actor, const ph_type *type);
WRAP(scene_state, ph_scene_state_, const ph_type *type);
WRAP(game_state, ph_game_state_, const ph_type *type);
WRAP(copy, __asan_memcpy, void *to, const void *from, size_t size);
WRAP(move, __asan_memmove, void *to, const void *from, size_t size);
WRAP(fill, __asan_memset, void *to, int value, size_t size);

enum { PADDING = 32 };

typedef struct span {
    const char *start;
    size_t size;
} span;

/* The structs that have poison in them, and the frame of the outermost hook, or 0. */
static span *guarded;
static size_t guarded_count, guarded_capacity;
static uintptr_t outermost;

const char *options(void) {
    return "detect_leaks=0:print_legend=0";
}

/* The engine copies whole structs with these. The game's own copies go through `copy` and so on. */
const char *suppressions(void) {
    return "interceptor_name:memcpy\ninterceptor_name:memmove\ninterceptor_name:memset\n"
           "interceptor_name:memcmp\n";
}

static void remember(span added) {
    if (guarded_count == guarded_capacity) {
        guarded_capacity = guarded_capacity * 2 + 64;
        span *larger = realloc(guarded, guarded_capacity * sizeof *guarded);
        if (!larger) ph_fail("there is not enough memory for --sanitize");
        guarded = larger;
    }
    guarded[guarded_count++] = added;
}

static bool poison_gap(const char *start, const char *end) {
    if (end - start >= PADDING) poison(start, (size_t)(end - start));
    return end - start >= PADDING;
}

/* Gives whether the struct has any padding. */
static bool guard_struct(const char *start, const ph_type *type) {
    bool padded = false;
    const char *end = start;
    for (int i = 0; i < type->field_count; i++) {
        const ph_field *field = &type->fields[i];
        padded |= poison_gap(end, start + field->offset);
        end = start + field->offset;
        for (size_t n = 0;
             n < field->count && guard_struct(end + n * field->type->size, field->type); n++)
            padded = true;
        end += (size_t)field->count * field->type->size;
    }
    if (type->field_count > 0) padded |= poison_gap(end, start + type->size);
    if (padded) remember((span){start, type->size});
    return padded;
}

static void *guard(void *state, const ph_type *type) {
    if (outermost && !first_poisoned(state, type->size)) guard_struct(state, type);
    return state;
}

void *actor_state(const ph_actor *actor, const ph_type *type) {
    return guard(real_actor_state(actor, type), type);
}

void *scene_state(const ph_type *type) {
    return guard(real_scene_state(type), type);
}

void *game_state(const ph_type *type) {
    return guard(real_game_state(type), type);
}

/* The stack grows downwards. Comparing frames, unlike counting them, survives a longjmp. */
static bool leave_if_outermost(uintptr_t frame) {
    if (frame < outermost) return false;
    for (; guarded_count > 0; guarded_count--)
        unpoison(guarded[guarded_count - 1].start, guarded[guarded_count - 1].size);
    outermost = 0;
    return true;
}

void function_entered(void *function, void *caller) {
    (void)function, (void)caller;
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    if (leave_if_outermost(frame)) outermost = frame;
}

void function_left(void *function, void *caller) {
    (void)function, (void)caller;
    leave_if_outermost((uintptr_t)__builtin_frame_address(0));
}

/* Assigning a struct, or several side by side, rightly copies the padding too. */
static bool may_touch(const void *start, size_t size) {
    if (!first_poisoned(start, size)) return true;
    for (size_t i = guarded_count; i-- > 0;)
        if (guarded[i].start == start && size % guarded[i].size == 0) return true;
    return false;
}

void *copy(void *to, const void *from, size_t size) {
    return (may_touch(to, size) && may_touch(from, size) ? memmove : real_copy)(to, from, size);
}

void *move(void *to, const void *from, size_t size) {
    return (may_touch(to, size) && may_touch(from, size) ? memmove : real_move)(to, from, size);
}

void *fill(void *to, int value, size_t size) {
    return (may_touch(to, size) ? memset : real_fill)(to, value, size);
}
