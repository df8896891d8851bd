/* Boxes that cover the editor until they are answered. Opening one closes any other. */
#ifndef TOOLS_EDITOR_DIALOG_H
#define TOOLS_EDITOR_DIALOG_H

#include "editor/internal.h"

enum { DIALOG_ANSWERS = 3, DIALOG_FIELDS = 5 };

/** The first answer is Enter's, and one with no step is Escape's. */
typedef struct dialog_answer {
    const char *text;
    editor_callback *step;
} dialog_answer;

/** Gets what was chosen. With false, the dialog stays and shows `error`. */
typedef bool dialog_callback(editor *app, const char *choice, GError **error);

typedef struct dialog {
    const char *title;
    int width, height; /**< Of the body. The height grows by the message's. */
    void (*body)(editor *app, ph_rect rect);
    dialog_answer answers[DIALOG_ANSWERS];
    bool stays; /**< Its steps close it themselves. */
    char *message;
    bool is_mistake;

    editor_callback *then; /**< What the answer was wanted for. */
    char *fields[DIALOG_FIELDS];
    GPtrArray *choices;
    dialog_callback *take;
    bool (*lists)(const char *path);
    char *folder;
    const char *subject;
    int scrolled, message_scrolled, anchor;
    editor_callback *wanted; /**< The body sets it, to be run as an answer. */
    bool taking;             /**< `take` has been called. It may open another dialog. */
    struct dialog *under;    /**< It comes back when this one closes. */
} dialog;

/** Opens a copy of `wanted`, and takes over what that points to. */
dialog *dialog_open(editor *app, dialog wanted);
void dialog_close(editor *app);
void dialog_free(dialog *box);
void dialog_show(editor *app);

/** Shows the error in the dialog that is open, or else in its own. Frees it. */
void dialog_error(editor *app, GError *error);

/** A labelled row of the open dialog, for one of its fields. Gives what is left of the row. */
ph_rect dialog_field(editor *app, ph_rect *body, int field, const char *label, int width);

/** Offers a list of names, and takes over the array. `subject` is kept in the dialog for `take`. */
void dialog_choose(editor *app, const char *title, GPtrArray *choices, const char *subject,
                   dialog_callback *take);

/** Offers the project's files for which `lists` holds, and any others by folder or typed path. */
dialog *dialog_browse(editor *app, const char *title, bool (*lists)(const char *path),
                      dialog_callback *take);

bool is_picture_path(const char *path);

/** A path as it was typed, made whole. Free it. */
char *dialog_typed_path(const editor *app, const char *typed);

/** `path` is NULL, or where the level is to go. */
void dialog_new_level(editor *app, const char *path);

editor_callback dialog_resize, dialog_help;

#endif
