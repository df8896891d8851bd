/* Objects as places and paths. */
#include "base/log.h"
#include "world/level.h"

static const ph_level_data *const loaded = &ph_world.level;

const ph_type ph_type_ph_object_id = {
    .name = "ph_object_id", .size = sizeof(ph_object_id), .meaning = PH_MEANS_UNSIGNED};

const ph_level_object *ph_level_object_of(ph_object_id id) {
    uint32_t count = ph_level_current() ? loaded->header.count.objects : 0;
    if (!count) return NULL;
    const ph_level_object *object = loaded->objects;
    for (; count > 1; count -= count / 2)
        if (object[count / 2].id <= id) object += count / 2;
    return object->id == id ? object : NULL;
}

ph_object_id ph_object_named(const char *name) {
    ph_id id = ph_id_of(name);
    for (uint32_t i = 0; ph_level_current() && i < loaded->header.count.objects; i++)
        if (loaded->objects[i].name == id) return loaded->objects[i].id;
    return 0;
}

typedef struct route {
    const ph_level_point *points;
    int32_t count; /**< with a polygon's first point counted twice */
    bool closed;
    ph_vec2 size;
} route;

/* An id comes from a level, which a player may have made, so a wrong one does not stop the game. */
static route route_of(ph_object_id id) {
    static const ph_level_point nowhere;
    const ph_level_object *object = ph_level_object_of(id);
    if (object)
        return (route){&loaded->points[object->points.first], (int32_t)object->points.count,
                       (object->flags & PH_OBJECT_CLOSED) && object->points.count > 1,
                       object->size};
    ph_warn_once("the open level has no object %u; set the property or name that it came from",
                 (unsigned)id);
    return (route){.points = &nowhere, .count = 1};
}

ph_vec2 ph_object_pos(ph_object_id object) {
    return route_of(object).points[0].pos;
}

ph_vec2 ph_object_size(ph_object_id object) {
    return route_of(object).size;
}

int32_t ph_path_point_count(ph_object_id path) {
    route way = route_of(path);
    return way.count - way.closed;
}

ph_vec2 ph_path_point(ph_object_id path, int32_t index) {
    route way = route_of(path);
    PH_REQUIRE(index >= 0 && index < way.count - way.closed,
               "a path has no point %d; keep below ph_path_point_count", (int)index);
    return way.points[ph_clamp(index, 0, way.count - 1)].pos;
}

ph_fix ph_path_length(ph_object_id path) {
    route way = route_of(path);
    return way.points[way.count - 1].distance;
}

/** `distance` brought into the lap that runs from -length (or for a polygon from 0) to length. */
static ph_fix within_lap(route way, int64_t distance) {
    int64_t length = way.points[way.count - 1].distance, start = way.closed ? 0 : -length;
    if (!length) return 0;
    if (distance < start || distance >= length) {
        int64_t over = (distance - start) % (length - start);
        distance = over < 0 ? length + over : start + over;
    }
    return (ph_fix)distance;
}

static ph_fix share_of(ph_fix from, ph_fix to, int64_t part, int64_t whole) {
    return (ph_fix)(from + ((int64_t)to - from) * part / whole);
}

ph_vec2 ph_path_at(ph_object_id path, ph_fix distance) {
    route way = route_of(path);
    distance = ph_abs(within_lap(way, distance));
    const ph_level_point *from = way.points, *last = way.points + way.count - 1;
    for (int32_t count = way.count; count > 1; count -= count / 2)
        if (from[count / 2].distance <= distance) from += count / 2;
    if (from == last || from->distance >= distance || from[1].distance <= distance)
        return from->pos;
    int64_t part = distance - from->distance, whole = from[1].distance - from->distance;
    return (ph_vec2){share_of(from->pos.x, from[1].pos.x, part, whole),
                     share_of(from->pos.y, from[1].pos.y, part, whole)};
}

ph_vec2 ph_path_advance(ph_object_id path, ph_fix *distance, ph_fix step) {
    *distance = within_lap(route_of(path), (int64_t)*distance + step);
    return ph_path_at(path, *distance);
}
