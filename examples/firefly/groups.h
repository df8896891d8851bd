/* The bits for `group` and `mask`. */
enum { PLAYER = 1 };
