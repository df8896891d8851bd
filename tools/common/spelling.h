/* How the names of files, and the names inside them, are spelled as ids in "assets.h".
 *
 *     spelling_of("ANIM", "Walk left")                  // ANIM_WALK_LEFT
 *     spelling_of_file("SPRITE", "art/2 Élan.v1.png")   // SPRITE_2_ELAN_V1
 */
#ifndef TOOLS_COMMON_SPELLING_H
#define TOOLS_COMMON_SPELLING_H

/** A C identifier, to free with g_free; or NULL if `name` has no letter or digit. Accents are
 *  dropped, and letters of other scripts stay as they are. */
char *spelling_of(const char *prefix, const char *name);

/** The same for a file's name, without its folders and ending. */
char *spelling_of_file(const char *prefix, const char *path);

/** `text` as a string literal of C, in its quotes. */
char *spelling_of_string(const char *text);

#endif
