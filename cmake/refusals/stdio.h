/* DOS and the browser lack this header, so a game learns that before it is exported. */
#error "a game has no C library; use ph_log, ph_format and PH_SAVE"
