/* An atlas is a picture with a list of the frames that are packed in it: the JSON of Aseprite or
 * TexturePacker (export.c), or the XML of Kenney's packs, Starling or TexturePacker (atlas_xml.c).
 */
#ifndef TOOLS_IMPORT_SPRITE_ATLAS_H
#define TOOLS_IMPORT_SPRITE_ATLAS_H

#include "import/sprite/draft.h"

/* Far more than the most frames need, and little enough to parse in modest memory. */
enum { MAX_ATLAS_BYTES = 16 << 20 };

typedef struct atlas_frame {
    picture_area stored; /**< In the sheet, padding left out, and as wide as it is when upright. */
    picture_area source; /**< Where that goes in the frame as it was drawn, and the size of that. */
    int milliseconds;
    bool rotated, has_pivot;
    double pivot[2]; /**< In pixels of the frame as it was drawn. */
} atlas_frame;

typedef struct atlas {
    const char *path;
    GError **error;
    rgba_picture *sheet;
    GArray *frames;   /**< of atlas_frame */
    GPtrArray *names; /**< One for each frame; or none if they are the frames of one sprite. */
} atlas;

atlas atlas_start(const char *path, GError **error);
void atlas_clear(atlas *old);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(atlas, atlas_clear)

/** Refuses a file that is past the limit. */
bool atlas_check_size(const atlas *from, GBytes *bytes);

/** Loads the picture that the file calls `written`, and checks that it holds all the frames. */
bool atlas_load_sheet(atlas *into, const char *written);

/** Sets the canvas and adds the frames at `indices`, of guint, or with NULL all of them. */
bool atlas_add_frames(sprite_draft *draft, const atlas *from, const GArray *indices);

bool atlas_read_json(atlas *into, GBytes *bytes);
bool atlas_read_xml(atlas *into, GBytes *bytes);

#endif
