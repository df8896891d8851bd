/* Boxes that walk over hills under gravity, to and fro, beside Chipmunk's on the same ground.
 * Phosphor's go through the move that each body makes on each tick. The two do not end in the same
 * places, so each is only held to staying on the ground. */
#include "bench.h"
#include "physics/mover.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

enum { TILE = 16, COLUMNS = 256, ROWS = 4, SIZE = 10, SPEED = 2, MOVES = 20000 };

typedef struct walker {
    cpBody *peer;
    ph_body body;
    ph_bounds box;
    ph_vec2 vel;
    int peer_way;
} walker;

typedef struct hills {
    int count;
    walker *walkers;
    cpSpace *space;
    ph_tiles tiles;
    ph_tile_cell cells[ROWS][COLUMNS];
    ph_tile_block blocks[COLUMNS][TILE];
} hills;

/* At a column's left edge: level ground, with slopes of 45 and 27 degrees in every sixteen. */
static int height_at(int column) {
    static const int heights[] = {0, 0, 0, 16, 16, 16, 8, 0, 0, 0, 0, 8, 16, 16, 0, 0};
    return heights[column % PH_COUNT(heights)];
}

static ph_tile_cell cell_at(const ph_tiles *tiles, int32_t column, int32_t row) {
    return ((const hills *)tiles->context)->cells[row][column];
}

static void build_ground(hills *self) {
    static const ph_tile_block full = {0, 0, TILE, TILE, 0};
    self->tiles = (ph_tiles){0, 0, COLUMNS, ROWS, TILE, TILE, cell_at, self, NULL};
    for (int x = 0; x < COLUMNS; x++) {
        int left = TILE - height_at(x), right = TILE - height_at(x + 1);
        ph_vec2 points[] = {ph_vec(0, left), ph_vec(TILE, right), ph_vec(TILE, TILE),
                            ph_vec(0, TILE)};
        ph_tile_outline outline = {PH_OUTLINE_POLYGON, points, PH_COUNT(points), false};
        int32_t count = ph_tile_blocks_from(&outline, 1, TILE, TILE, self->blocks[x], TILE);
        self->cells[2][x] = (ph_tile_cell){self->blocks[x], (uint16_t)count};
        self->cells[3][x] = (ph_tile_cell){&full, 1};
        cpShape *ground =
            cpSegmentShapeNew(cpSpaceGetStaticBody(self->space), cpv(x * TILE, 2 * TILE + left),
                              cpv(x * TILE + TILE, 2 * TILE + right), 0);
        cpSpaceAddShape(self->space, ground);
    }
}

static int way_from(int x, int way) {
    return x < 2 * TILE ? 1 : x > (COLUMNS - 2) * TILE ? -1 : way;
}

static void phosphor_walk(void *context) {
    hills *self = context;
    ph_terrain terrain = {.tiles = &self->tiles};
    for (int tick = 0; tick < MOVES / self->count; tick++)
        for (walker *one = self->walkers; one < self->walkers + self->count; one++) {
            one->vel.x = PH_FIX(SPEED) * way_from(ph_floor(one->box.left), ph_sign(one->vel.x));
            one->vel.y += PH_FIX(0.25);
            ph_mover mover = {&terrain, &one->body, one->box, .step = PH_FIX(2)};
            if (ph_terrain_overlaps(&terrain, &mover.box, false)) abort();
            if (ph_mover_move(&mover, one->vel) & PH_SIDE_BOTTOM) one->vel.y = 0;
            one->box = mover.box;
        }
}

static void chipmunk_walk(void *context) {
    hills *self = context;
    for (int tick = 0; tick < MOVES / self->count; tick++) {
        for (walker *one = self->walkers; one < self->walkers + self->count; one++) {
            one->peer_way = way_from((int)cpBodyGetPosition(one->peer).x, one->peer_way);
            cpBodySetVelocity(one->peer,
                              cpv(SPEED * one->peer_way, cpBodyGetVelocity(one->peer).y));
        }
        cpSpaceStep(self->space, 1);
    }
}

/* The suite's process ends soon after, and takes Chipmunk's many pieces with it. */
static void measure(const char *name, int count) {
    static hills self;
    static walker walkers[200];
    if (!bench_wanted(name)) return;
    self = (hills){count, walkers, .space = cpSpaceNew()};
    cpSpaceSetGravity(self.space, cpv(0, 0.25));
    cpSpaceSetIterations(self.space, 1);
    build_ground(&self);
    for (int i = 0; i < count; i++) {
        int x = 2 * TILE + i * (COLUMNS - 4) * TILE / count, way = i % 2 * 2 - 1;
        ph_shape box = ph_box(x, 2 * TILE - SIZE, SIZE, SIZE);
        walkers[i] = (walker){.box = ph_shape_bounds(&box),
                              .vel = ph_vec(way, 0),
                              .peer_way = way,
                              .peer = cpSpaceAddBody(self.space, cpBodyNew(1, INFINITY))};
        cpBodySetPosition(walkers[i].peer, cpv(x + SIZE / 2.0, 2 * TILE - SIZE / 2.0));
        cpShape *shape = cpSpaceAddShape(self.space, cpBoxShapeNew(walkers[i].peer, SIZE, SIZE, 0));
        cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    }
    bench_contender contenders[] = {{"Phosphor", phosphor_walk, &self},
                                    {"Chipmunk 7, one iteration", chipmunk_walk, &self}};
    bench_measure((bench_row){name, 2, .items = MOVES, .item = "move"}, contenders,
                  PH_COUNT(contenders));
    for (int i = 0; i < count; i++)
        if (!walkers[i].body.grounded || cpBodyGetPosition(walkers[i].peer).y > ROWS * TILE) {
            bench_disagree(name, contenders[walkers[i].body.grounded].name);
            return;
        }
}

BENCH_SUITE(walkers) {
    measure("tile movement, 20 on slopes", 20);
    measure("tile movement, 200 on slopes", 200);
}
