#include "base/log.h"
#include "base/wide.h"

ph_fix ph_fix_overflowed_(int64_t wide, const char *operation) {
    ph_fix limit = wide < 0 ? PH_FIX_MIN : PH_FIX_MAX;
    if (PH_DEVELOPMENT)
        ph_warn_once("%s overflowed, and gave %s; fixed point holds -32768 to 32767, so check for "
                     "a value converted twice or an actor that has flown away",
                     operation, wide < 0 ? "its lowest value" : "its highest value");
    return limit;
}

ph_fix ph_div(ph_fix a, ph_fix b) {
    if (b == 0) return ph_fix_overflowed_(a, "a division by zero");
    return ph_fix_narrow((int64_t)a * 65536 / b, "ph_div");
}

ph_fix ph_sqrt(ph_fix value) {
    return value > 0 ? (ph_fix)ph_wide_sqrt((uint64_t)value << 16) : 0;
}

ph_fix ph_approach(ph_fix value, ph_fix target, ph_fix step) {
    int64_t gap = (int64_t)target - value;
    if (gap > step) return value + step;
    return -gap > step ? value - step : target;
}
