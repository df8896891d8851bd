/* DOS and the browser lack this header, so a game learns that before it is exported. */
#error "a game has no C library; use ph_random, ph_abs and ph_quit, and keep data in PH_FIELDS"
