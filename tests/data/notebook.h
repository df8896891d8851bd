/* A game that reads each sort of data file, and measures and counts text in its ticks. */
#ifndef TESTS_DATA_NOTEBOOK_H
#define TESTS_DATA_NOTEBOOK_H

#include <phosphor.h>

typedef enum temper { TEMPER_CALM, TEMPER_ANGRY = 7 } temper;

PH_FIELDS(beast, (ph_kind_id, kind), (temper, temper), (ph_string_id, cry), (ph_data_id, haunt),
          (ph_duration, rest));
PH_LIST(prizes, int16_t, 4);
PH_FIELDS(den, (ph_vec2, door), (uint8_t, floor, 2, 3), (prizes, prizes));
PH_FIELDS(page, (ph_menu, menu), (int32_t, width), (int32_t, typed), (int32_t, choices));

const beast *notebook_beast(int row);
const den *notebook_den(ph_data_id data);

#endif
