/* A place is a text that names the memory which an expression reads or writes. It is a root and
 * then a path, and each of their parts ends in a dot:
 *
 *     %count@7.                      a local variable, with its symbol's number
 *     $0.pos.x.                      pos.x in what the function's first argument points to
 *     ph_play_stream().              what a call points to
 *     ph_spawn(%12).                 a new actor, which like a local is hidden from callers
 *     ph_state_of_($0).route.[].     an element whose index is not constant
 *
 * Places with different roots are taken to be apart, so a clash that is found is nearly always
 * real. Places are interned, and NULL is one that is not known. */
#ifndef TOOLS_PACKER_CODE_PLACES_H
#define TOOLS_PACKER_CODE_PLACES_H

#include "packer/code/syntax.h"

/** Every random draw reads this, whatever its stream. */
#define PLACE_OF_CHANCE "chance."

const char *place_of_variable(const symbol *variable);

/** The place that an lvalue is. */
const char *place_of(const node *lvalue);

/** The place that a pointer points to. */
const char *place_pointed_to(const node *pointer);

/** `part` of `whole`, such as a member. */
const char *place_within(const char *whole, const char *part);

/** A place of a function's as its caller sees it, given what each argument points to. */
const char *place_for_caller(const char *place, char *const *arguments);

bool places_overlap(const char *a, const char *b);

static inline bool place_is_local(const char *place) {
    return place[0] == '%';
}

/** The name of its variable, or of its last member, for a message. Free it. */
char *place_name(const char *place);

#endif
