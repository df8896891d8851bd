/* Where each level is in its world, from LDtk's projects and Tiled's .world files. */
#ifndef TOOLS_PACKER_WORLDS_H
#define TOOLS_PACKER_WORLDS_H

#include "packer/asset.h"

/** The ph_level_place of the named `assets`. A level that shares a world with one that is used is
 *  used too, so one that is missing or damaged gets a line in `trouble`. */
GArray *worlds_gather(const GPtrArray *assets, GPtrArray *trouble);

#endif
