#include "world/level_markers.h"

#include "world/kinds.h"
#include "world/level.h"

#include <phosphor/text.h>

enum { LEAST_SIDE = 8 };

void ph_level_draw_markers(ph_point origin) {
    const ph_level_data *level = &ph_world.level;
    for (uint32_t i = 0; i < level->header.count.objects; i++) {
        const ph_level_object *object = &level->objects[i];
        const char *name = level->text + object->class_name;
        if (object->spawned || !*name || ph_kind_named(name)) continue;
        ph_vec2 middle = level->points[object->points.first].pos;
        int width = ph_max(object->size.x / PH_ONE, LEAST_SIDE),
            height = ph_max(object->size.y / PH_ONE, LEAST_SIDE);
        ph_rect box = {origin.x + middle.x / PH_ONE - width / 2,
                       origin.y + middle.y / PH_ONE - height / 2, width, height};
        ph_draw_rect_outline(box, PH_MAGENTA);
        ph_text_draw_styled(box.x + width / 2, box.y + height + 1,
                            &(ph_text_style){.color = PH_MAGENTA, .align = PH_ALIGN_CENTER}, "%s",
                            name);
    }
}
