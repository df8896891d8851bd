/* Best first: a state is better the nearer it is to the next goal, the sooner, and with the more
 * fuel. Each state that is found in a place makes that place less attractive, which is what gets
 * the search out of dead ends and has it wait for lifts. */
#include "search.h"

#include "field.h"

enum { MOST_GOALS = 32, GOAL_WORTH = 100000, PLACE_CELLS = 3 };

typedef struct move {
    uint32_t held;
    int ticks;
    bool from_ground;
} move;

static const move moves[] = {
    {RIGHT, 8, false},       {LEFT, 8, false}, {0, 8, false},   {JET | RIGHT, 8, false},
    {JET | LEFT, 8, false},  {JET, 8, false},  {DOWN, 8, true}, {DOWN | RIGHT, 16, true},
    {DOWN | LEFT, 16, true}, {0, 40, true},    {0, 120, true},
};

/* Only a node that has been expanded keeps a snapshot. The rest are a move from their parent's. */
typedef struct node {
    const struct node *parent;
    const move *move;
    void *snapshot;
    size_t size;
    int cost;
    int fuss; /**< What it has cost to fidget and crouch, which looks bad in the attract mode. */
    guint order;
    bool has_flown;
} node;

typedef struct search {
    search_rules rules;
    GPtrArray *nodes;
    GSequence *open;
    GHashTable *seen;
    ph_handle goals[MOST_GOALS];
    field fields[MOST_GOALS];
    uint16_t *visits[MOST_GOALS];
    int goal_count, air_wear;
} search;

static void free_node(void *old) {
    g_free(((node *)old)->snapshot);
    g_free(old);
}

static int compare(const void *first, const void *second, void *unused) {
    (void)unused;
    const node *a = first, *b = second;
    return a->cost != b->cost ? a->cost - b->cost : (a->order > b->order) - (a->order < b->order);
}

static void list_goals(search *s) {
    PH_EACH (actor, NULL) {
        const ph_kind *kind = ph_kind_of(actor);
        if (kind == &key_kind || (kind == &page_kind && s->rules.every_page))
            s->goals[s->goal_count++] = actor->handle;
        g_assert(s->goal_count < MOST_GOALS);
    }
    g_assert(ph_first(&exit_kind));
    s->goals[s->goal_count++] = ph_first(&exit_kind)->handle;
}

static int next_goal(search *s) {
    int goal = 0;
    while (!ph_actor_of(s->goals[goal])) goal++;
    field *map = &s->fields[goal];
    if (!s->visits[goal]) {
        *map = field_towards(ph_vec_add(ph_actor_of(s->goals[goal])->pos, ph_vec(0, -4)));
        s->visits[goal] = g_new0(uint16_t, (size_t)(2 * map->columns * map->rows));
    }
    return goal;
}

/** Plays a node's move. False if the hero is no longer in play, for good or ill. */
static bool play_move(const search *s, node *to) {
    ph_snapshot_restore(to->parent->snapshot, to->parent->size);
    for (int i = 0; i < to->move->ticks; i++) {
        if (s->rules.endless_fuel) hero_refuel(hero_now(), TANK);
        hero *pilot = PH_STATE(hero_now(), hero);
        pilot->fuel = ph_min(pilot->fuel, TANK - s->rules.leak);
        ph_simulation_tick((ph_input){.held = to->move->held});
        const ph_actor *flyer = hero_now();
        if (!flyer) return false;
        if (s->rules.never_land && to->has_flown && ph_body_of(flyer)->grounded) return false;
        to->has_flown |= PH_STATE(flyer, hero)->thrusting;
    }
    return true;
}

/* States that are alike share a bucket. On the ground the time matters, since he may be waiting. */
static bool is_new(search *s, const ph_actor *flyer, int goal) {
    bool grounded = ph_body_of(flyer)->grounded;
    const int32_t parts[] = {ph_floor(flyer->pos.x) / 6,
                             ph_floor(flyer->pos.y) / 6,
                             ph_round(flyer->vel.x),
                             ph_round(flyer->vel.y),
                             PH_STATE(flyer, hero)->fuel / 80,
                             goal,
                             grounded ? 1 + ph_scene_age() / 40 % 20 : 0};
    return g_hash_table_add(s->seen, g_bytes_new(parts, sizeof parts));
}

static void offer(search *s, node found) {
    const ph_actor *flyer = hero_now();
    int goal = next_goal(s);
    if (!is_new(s, flyer, goal)) return;
    const field *map = &s->fields[goal];
    int distance = map->pixels[field_index(map, hero_chest(flyer))];
    ph_vec2 place = ph_vec_fix(flyer->pos.x / PLACE_CELLS, flyer->pos.y / PLACE_CELLS);
    /* A place in the air wears out sooner, since most that is tried there ends in a fall. */
    bool grounded = ph_body_of(flyer)->grounded;
    int wear =
        s->visits[goal][2 * field_index(map, place) + grounded]++ * (grounded ? 1 : s->air_wear);
    found.cost = (s->goal_count - goal) * GOAL_WORTH + distance + wear + found.fuss +
                 ph_scene_age() / 8 - PH_STATE(flyer, hero)->fuel / 6;
    found.order = s->nodes->len;
    node *kept = g_memdup2(&found, sizeof found);
    g_ptr_array_add(s->nodes, kept);
    g_sequence_insert_sorted(s->open, kept, compare, NULL);
}

static GArray *inputs_up_to(const node *last) {
    GArray *inputs = g_array_new(false, false, sizeof(ph_input));
    for (; last->parent; last = last->parent) {
        ph_input input = {.held = last->move->held};
        for (int i = 0; i < last->move->ticks; i++) g_array_prepend_val(inputs, input);
    }
    return inputs;
}

static GArray *expand(search *s, node *from) {
    if (from->parent) play_move(s, from);
    from->snapshot = g_malloc(ph_snapshot_size());
    from->size = ph_snapshot_take(from->snapshot);
    bool grounded = ph_body_of(hero_now())->grounded;
    bool only_exit_left = next_goal(s) == s->goal_count - 1;
    for (const move *each = moves; each < moves + PH_COUNT(moves); each++) {
        if (each->from_ground && !grounded) continue;
        node child = {.parent = from, .move = each, .has_flown = from->has_flown};
        uint32_t changed = from->move ? from->move->held ^ each->held : 0;
        child.fuss =
            from->fuss * 15 / 16 + (changed & (LEFT | RIGHT) ? 3 : 0) + (changed & DOWN ? 40 : 0);
        if (play_move(s, &child))
            offer(s, child);
        else if (PH_SCENE_STATE(play)->since_won && only_exit_left)
            return inputs_up_to(&child);
    }
    return NULL;
}

static GArray *attempt(const char *level, search_rules rules, int air_wear) {
    ph_simulation_start(SEARCH_SEED, level);
    search s = {.rules = rules,
                .air_wear = air_wear,
                .nodes = g_ptr_array_new_with_free_func(free_node),
                .open = g_sequence_new(NULL),
                .seen = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                              (GDestroyNotify)g_bytes_unref, NULL)};
    list_goals(&s);
    offer(&s, (node){0});
    GArray *inputs = NULL;
    for (int i = 0; !inputs && i < rules.most_states && !g_sequence_is_empty(s.open); i++) {
        GSequenceIter *first = g_sequence_get_begin_iter(s.open);
        node *best = g_sequence_get(first);
        g_sequence_remove(first);
        inputs = expand(&s, best);
    }
    for (int i = 0; i < s.goal_count; i++) {
        g_free(s.fields[i].pixels);
        g_free(s.visits[i]);
    }
    g_ptr_array_unref(s.nodes);
    g_sequence_free(s.open);
    g_hash_table_unref(s.seen);
    return inputs;
}

/* A search that is stuck is cheaper to start again, with other tastes, than to carry on. */
GArray *search_level(const char *level, search_rules rules) {
    static const int air_wears[] = {5, 12, 2, 8};
    GArray *inputs = NULL;
    for (size_t i = 0; !inputs && i < PH_COUNT(air_wears); i++)
        inputs = attempt(level, rules, air_wears[i]);
    return inputs;
}
