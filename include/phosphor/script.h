/* A script is a function that can wait in the middle, and goes on from there on a later tick.
 *
 *     static void attack(ph_actor *self) {
 *         turret *me = PH_STATE(self, turret);
 *         PH_SCRIPT(self) for (;;) {
 *             for (me->shots = 0; me->shots < 3; me->shots++) {
 *                 fire(self);
 *                 PH_WAIT(self, 10);
 *             }
 *             PH_WAIT(self, ph_seconds(1.5));
 *         }
 *     }
 *
 * A wait returns from the function, so the lines above PH_SCRIPT run again on every tick. Keep in
 * your state whatever must last through a wait. The build refuses a local variable that the script
 * sets before a wait and uses after it, and a wait inside a `switch` of your own.
 *
 * `self` is an actor or a ph_script. A script that reaches its end is finished.
 */
#ifndef PHOSPHOR_SCRIPT_H
#define PHOSPHOR_SCRIPT_H

#include "fields.h"
#include "timer.h"

/** Where a script has got to. Zeroed, it is at its start. For a second script in one actor, make
 *  this a field and call the script's function on every tick. */
typedef struct ph_script {
    int32_t wait; /**< Ticks to sit out; -1 when finished. */
    int32_t resume;
} ph_script;

extern const ph_type ph_type_ph_script;

/* clang-format off */
/** Makes the statement that follows the script. */
#define PH_SCRIPT(self)                                                                            \
    for (int32_t ph_resume_ = ph_script_step_(PH_SCRIPT_OF_(self)); ph_resume_ >= 0;               \
         ph_resume_ = -1)                                                                          \
        switch (ph_resume_) default: if (ph_resume_)                                               \
            ph_script_lost_(PH_SCRIPT_OF_(self), __FILE__, __LINE__); else
/* clang-format on */

/** Goes on after `time`: a number of ticks, at least 1, or a ph_duration. */
#define PH_WAIT(self, time) PH_WAIT_AT_(PH_SCRIPT_OF_(self), PH_TICKS_OF_(time), __COUNTER__ + 1)

/** Goes on as soon as `condition` is true, which may be at once. */
#define PH_WAIT_UNTIL(self, condition)                                                             \
    while (!(condition)) PH_WAIT(self, 1)

/** Has the script start again from its top on its next turn. Call it from outside the script. */
static inline void ph_script_restart(ph_script *script) {
    *script = (ph_script){0, 0};
}

/** Whether the script has reached its end. */
static inline bool ph_script_finished(const ph_script *script) {
    return script->wait < 0;
}

/* Under `phosphor run`, the bits above a resume point say which wait of the whole game it is, so
 * that a reload can find the wait again, or see that its script has changed. */
enum { PH_RESUME_POINT_ = 0xffff, PH_RESUME_SITE_ = 0x10000 };

/* This bit marks a script from a saved world, which starts again if its wait is gone. */
enum { PH_RESUME_SAVED_ = 0x40000000 };

typedef struct ph_wait_site_ {
    const char *unit, *file, *function;
    int32_t line, point;
} ph_wait_site_;

void ph_register_waits_(const ph_wait_site_ *first, const ph_wait_site_ *end);

#ifdef PH_LIVE
/* The linker gathers the game's waits in one section. Each system has its own way to its ends. */
#ifdef _WIN32
#define PH_WAITS_SECTION_ "ph_waits$m"
__attribute__((selectany, section("ph_waits$a"))) const ph_wait_site_ ph_before_waits_[1] = {{0}};
__attribute__((selectany, section("ph_waits$z"))) const ph_wait_site_ ph_wait_sites_end_[1] = {{0}};
#define ph_wait_sites_ (ph_before_waits_ + 1)
#elif defined __APPLE__
#define PH_WAITS_SECTION_ "__DATA,ph_waits"
extern const ph_wait_site_ ph_wait_sites_[] __asm__("section$start$__DATA$ph_waits");
extern const ph_wait_site_ ph_wait_sites_end_[] __asm__("section$end$__DATA$ph_waits");
#else
#define PH_WAITS_SECTION_ "ph_waits"
extern const ph_wait_site_ ph_wait_sites_[] __asm__("__start_ph_waits")
    __attribute__((weak, visibility("hidden")));
extern const ph_wait_site_ ph_wait_sites_end_[] __asm__("__stop_ph_waits")
    __attribute__((weak, visibility("hidden")));
#endif
__attribute__((constructor)) static void ph_enrol_waits_(void) {
    ph_register_waits_(ph_wait_sites_, ph_wait_sites_end_);
}
#define PH_RESUME_AT_(point)                                                                       \
    __extension__({                                                                                \
        static const ph_wait_site_ ph_site_                                                        \
            __attribute__((section(PH_WAITS_SECTION_), aligned(8))) = {__BASE_FILE__, __FILE__,    \
                                                                       __func__, __LINE__, point}; \
        uintptr_t ph_index_ =                                                                      \
            ((uintptr_t)&ph_site_ - (uintptr_t)ph_wait_sites_) / sizeof ph_site_;                  \
        ((int32_t)ph_index_ + 1) * PH_RESUME_SITE_ + (point);                                      \
    })
#else
#define PH_RESUME_AT_(point) (point)
#endif

/* The script counts as finished while it runs, and only a wait says otherwise. */
static inline int32_t ph_script_step_(ph_script *script) {
    if (script->wait < 0 || script->wait-- > 0) return -1;
    return script->resume & PH_RESUME_POINT_;
}

static inline int32_t ph_same_ticks_(int32_t ticks) {
    return ticks;
}

void ph_script_lost_(ph_script *script, const char *file, int line) __attribute__((cold));

/* An actor's first field is its script. */
#define PH_SCRIPT_OF_(self)                                                                        \
    _Generic((self), ph_script * : (self), struct ph_actor * : (ph_script *)(void *)(self))
#define PH_TICKS_OF_(time)                                                                         \
    _Generic((time), ph_duration : ph_duration_ticks, default : ph_same_ticks_)(time)
#define PH_WAIT_AT_(script, ticks, point) PH_WAIT_HERE_(script, ticks, point)
#define PH_WAIT_HERE_(script, ticks, point)                                                        \
    do {                                                                                           \
        *(script) = (ph_script){ph_max(ticks, 1) - 1, PH_RESUME_AT_(point)};                       \
        return;                                                                                    \
    case point:;                                                                                   \
    } while (0)

struct ph_actor;

#endif
