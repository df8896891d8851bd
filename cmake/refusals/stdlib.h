/* DOS and the browser lack this header, so a game learns that before it is exported. */
#error "a game has no C library; use ph_random, ph_abs, PH_SORT, PH_SCRATCH and ph_quit"
