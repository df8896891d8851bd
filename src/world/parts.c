#include "world/stage.h"

extern const ph_part ph_actor_part, ph_contact_part, ph_level_part, ph_body_part, ph_particle_part,
    ph_camera_part, ph_sound_part, ph_save_part;

const ph_part *const ph_parts[] = {
    &ph_actor_part,
    &ph_contact_part,
    &ph_save_part,
    &ph_particle_part,
#if __has_include("world/level.c")
    &ph_level_part,
#endif
#if __has_include("world/body.c")
    &ph_body_part,
#endif
#if __has_include("world/camera.c")
    &ph_camera_part,
#endif
#if __has_include("world/sound.c")
    &ph_sound_part,
#endif
    NULL,
};
