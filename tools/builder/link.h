/* Links a game's objects with a built engine. Errors are added to `output`. */
#ifndef TOOLS_BUILDER_LINK_H
#define TOOLS_BUILDER_LINK_H

#include "builder/toolchain.h"
#include "pack/format.h"

typedef struct link_request {
    const char *name, *project; /**< The game's name, and its folder. */
    const char *pack;           /**< Files that are made on the way go beside it. */
    const GPtrArray *inputs;    /**< Objects, and any further arguments for clang. */
    const char *program;        /**< What to make: an executable, or for the web a page. */
} link_request;

/** Makes the one file that a player needs. */
bool link_program(const toolchain *tools, const link_request *request, GString *output);

/** Makes the shared object that `phosphor run` reloads. */
bool link_module(const toolchain *tools, const GPtrArray *objects, const char *module,
                 GString *output);

/** The settings in a pack that the packer has just written. */
ph_settings link_pack_settings(GBytes *pack);

/* The steps that one target adds. */

/** dos.c: joins the stub, the file `image` and the pack. */
bool dos_write_program(const toolchain *tools, const link_request *request, const char *image,
                       GError **error);

/** dos.c: a name for the program that DOS can hold, and does not take for a device. Free it. */
char *dos_program_name(const char *name);

/** dos.c: the memory that such a program takes, with its variables and stack. */
size_t dos_program_memory(GBytes *program);

/** web.c: fills in the page. */
bool web_write_page(const toolchain *tools, const link_request *request, const char *wasm,
                    GError **error);

/** windows.c: writes the icon, manifest and title as a .res file, for the linker. */
bool windows_write_resources(const toolchain *tools, const link_request *request, const char *path,
                             GError **error);

#endif
