#ifndef PH_LIVE_RESIDENT_H
#define PH_LIVE_RESIDENT_H

/** All of the program that `phosphor run` starts. channel.h gives its arguments. */
int ph_resident_main(int argc, char **argv);

#endif
