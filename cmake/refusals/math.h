/* DOS and the browser lack this header, so a game learns that before it is exported. */
#error "a game has no C library; use ph_sin, ph_sqrt and the rest of fixed point"
