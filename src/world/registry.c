#include "world/registry.h"

#include "base/bytes.h"

static const ph_game default_game;

ph_definitions ph_registry = {.game = &default_game};

_Static_assert(offsetof(ph_kind, name) == 0 && offsetof(ph_scene, name) == 0, "see name_of");

static const char *name_of(const ph_registration *registration) {
    return *(const char *const *)registration->definition;
}

static void insert(ph_registration **list, ph_registration *registration) {
    while (*list && ph_text_compare(name_of(*list), name_of(registration)) < 0)
        list = &(*list)->next;
    registration->next = *list;
    *list = registration;
}

void ph_register_kind_(ph_registration *registration) {
    insert(&ph_registry.kinds, registration);
}

void ph_register_scene_(ph_registration *registration) {
    insert(&ph_registry.scenes, registration);
}

void ph_register_game_(ph_registration *registration) {
    ph_registry.game = registration->definition;
}

void ph_register_waits_(const ph_wait_site_ *first, const ph_wait_site_ *end) {
    ph_registry.waits = first;
    ph_registry.waits_end = end;
}

void ph_registry_clear(void) {
    ph_registry = (ph_definitions){.game = &default_game};
}

int ph_registered_count(const ph_registration *list) {
    int count = 0;
    for (; list; list = list->next) count++;
    return count;
}
