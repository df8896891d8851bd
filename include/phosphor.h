/* Phosphor, a 2D pixel-art game engine. A game includes this header and its generated "assets.h".
 * Each header below explains one idea. */
#ifndef PHOSPHOR_H
#define PHOSPHOR_H

#include "phosphor/actor.h"
#include "phosphor/angle.h"
#include "phosphor/anim.h"
#include "phosphor/arena.h"
#include "phosphor/body.h"
#include "phosphor/button.h"
#include "phosphor/camera.h"
#include "phosphor/check.h"
#include "phosphor/color.h"
#include "phosphor/draw.h"
#include "phosphor/ease.h"
#include "phosphor/fade.h"
#include "phosphor/fields.h"
#include "phosphor/fixed.h"
#include "phosphor/id.h"
#include "phosphor/input.h"
#include "phosphor/kind.h"
#include "phosphor/level.h"
#include "phosphor/log.h"
#include "phosphor/pairs.h"
#include "phosphor/particle.h"
#include "phosphor/random.h"
#include "phosphor/save.h"
#include "phosphor/scene.h"
#include "phosphor/script.h"
#include "phosphor/shape.h"
#include "phosphor/simulation.h"
#include "phosphor/sound.h"
#include "phosphor/sprite.h"
#include "phosphor/text.h"
#include "phosphor/timer.h"
#include "phosphor/vector.h"

#endif
