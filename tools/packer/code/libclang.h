/* libclang, of any version from 14 on, whichever one's headers the tool was compiled with. On
 * Windows it comes with the user's LLVM, and is loaded when there is C to read. */
#ifndef TOOLS_PACKER_CODE_LIBCLANG_H
#define TOOLS_PACKER_CODE_LIBCLANG_H

#include "common/mistake.h"

/* The calls are not to be declared as a DLL's. */
#define CINDEX_NO_EXPORTS
#include <clang-c/Index.h>

/** Comes before any other use of libclang, while no other thread uses it. */
bool libclang_load(GError **error);

/** The number of a unary or binary operator, in clang's own order. */
unsigned libclang_operator(CXCursor cursor);

#endif
