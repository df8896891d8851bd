/* DOS and the browser lack this header, so a game learns that before it is exported. */
#error "a game has no C library; assign structs, write text with ph_format, or use __builtin_memset"
