/* What encode_sprite does for full colour. */
#ifndef TOOLS_ENCODE_RGBA_H
#define TOOLS_ENCODE_RGBA_H

#include "encode/encode.h"

/** Appends a frame's one layer and its pixels, unless it is all clear. */
void rgba_add_layer(GArray *layers, GByteArray *pixels, const encode_frame *frame);

/** If the pixels have few enough colours, lists those in `colors` and leaves a byte for each. */
void rgba_index(GArray *layers, GByteArray *pixels, GArray *colors);

#endif
