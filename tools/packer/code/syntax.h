/* libclang's syntax tree, copied into nodes that know their parents and children.
 *
 * Brackets and implicit conversions are left out. So is code that never runs: the operands of
 * sizeof and __builtin_constant_p, and the other arm of a ?: whose condition is constant. */
#ifndef TOOLS_PACKER_CODE_SYNTAX_H
#define TOOLS_PACKER_CODE_SYNTAX_H

#include "packer/code/libclang.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct node node;

/** A variable, parameter or function, however often it is declared. */
typedef struct symbol {
    CXCursor cursor;
    const char *name;
    guint number;           /**< No other symbol of the file has it. */
    bool of_engine;         /**< The engine or the compiler declares it. */
    const node *definition; /**< NULL if it is not in this file. */
    GPtrArray *uses;        /**< The nodes that name it. */
} symbol;

struct node {
    enum CXCursorKind kind;
    CXCursor cursor;
    const char *operation; /**< Such as "+=", or "" if it is no operator. */
    symbol *symbol;        /**< What it declares or names, or NULL. */
    CXType type;           /**< Without typedefs. */
    CXType converted;      /**< The type after implicit conversions. */
    CXType operand;        /**< What a sizeof measures. */
    guint number;          /**< No other node of its declaration has it. */
    node *parent;
    node **children; /**< Of a variable, only its initializer. */
    guint count;
};

/** An empty table of symbols, for node_build. */
GHashTable *symbols_new(void);

node *node_build(CXCursor cursor, GHashTable *symbols);
void node_free(node *root);

typedef void node_visitor(const node *at, void *context);

/** Visits `root` and then all below it, in the order of the source. */
void node_walk(const node *root, node_visitor *visit, void *context);

/** The declaration at the top level that it is in. */
const node *node_root(const node *at);

bool is_unary(const node *at, const char *operation);
bool is_binary(const node *at, const char *operation);

/** Whether it is one of =, +=, ++ and their like, which change their first child. */
bool is_assignment(const node *at);

/** The function that a call names, or NULL if it is no call or calls through a pointer. */
const symbol *node_callee(const node *at);

bool is_call_to(const node *at, const char *function);
bool is_member(const node *at, const char *name);

/** The value that an initializer list last gives to `.member`, or NULL. */
const node *member_of(const node *list, const char *member);

/** Whether two expressions are written alike. */
bool nodes_match(const node *a, const node *b);

/** Whether it is a constant integer, and if so its value. */
bool node_constant(const node *at, int64_t *value);

/** The text of a string literal, with spaces for zeros; or NULL. Free it. */
char *node_string(const node *at);

/** The variable's initializer, and each value that = gives it. Free the array. */
GPtrArray *symbol_values(const symbol *variable);

/** Whether =, += or their like change the variable anywhere. */
bool symbol_is_assigned(const symbol *variable);

bool symbol_is_local(const symbol *variable);

/** The first of symbol_values for a local variable, or NULL. */
const node *symbol_first_value(const symbol *variable);

bool type_is_signed(CXType type);
bool type_is_array(CXType type);
bool type_is_const(CXType type);

/** What an array of any depth holds, or else `type` itself. */
CXType type_of_items(CXType type);

/** The name of a declaration or member. This and the following texts are interned. */
const char *cursor_name(CXCursor cursor);
const char *clang_text(CXString text);
const char *file_path(CXFile file);
bool is_engine_file(const char *path);

typedef struct source_line {
    const char *file;
    uint32_t line;
} source_line;

/** For the work of a macro, this is where the macro was used. */
source_line line_of(CXSourceLocation location);
source_line node_line(const node *at);

/** Adds `file:line: message` to `refusals`. */
void refuse(GPtrArray *refusals, source_line where, const char *format, ...) G_GNUC_PRINTF(3, 4);

/** Whether one of `refusals` is about that line. */
bool is_refused(const GPtrArray *refusals, source_line where);

#endif
