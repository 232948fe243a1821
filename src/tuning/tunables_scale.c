// How a value moves under a hotkey and along a slider. Keys reach a row's whole range, and the
// slider spans its usual one.
#include "tuning/tunables.h"

#include "motion/scalar.h"

#include <math.h>

// A range is too long for even steps if it holds this many, or its ends differ by this factor.
enum { MOST_EVEN_STEPS = 700, WIDEST_EVEN_RATIO = 30 };

// Within a few steps of zero, a slider moves in parts of a step.
enum { FEW_STEPS = 4, PARTS_OF_A_STEP = 5 };

static const double DUST = 1e-9;

static bool has_many_steps(const SrParam *param) {
    return param->usual_max / param->step >= MOST_EVEN_STEPS;
}

// A long range steps by the value's second digit, when that is more.
static double step_at(const SrParam *param, double value) {
    const bool is_long = param->min >= 0 && (has_many_steps(param) || value > param->usual_max);
    return is_long && value > 0 ? greater(param->step, pow(10, floor(log10(value)) - 1))
                                : param->step;
}

// Without the dust that adding tenths leaves.
static double settled(const SrParam *param, double value) {
    const double scale = param->type == SR_REAL ? 1e7 : 1;
    return round(value * scale) / scale;
}

double scale_step(const SrParam *param, double value, double steps) {
    if (param->choices)
        return wrap_int((int)(value + sign(steps)), (int)param->max + 1);
    if (isinf(value))
        value = param->usual_max;
    // Going down from a power of ten takes the step of the values below it.
    const double step = step_at(param, steps < 0 ? value * (1 - DUST) : value) * fabs(steps);
    const double moved = value + sign(steps) * (param->type == SR_WHOLE ? greater(step, 1) : step);
    if (param->zero_is_off && steps < 0 && moved < param->min - DUST)
        return 0;
    return clamp(settled(param, moved), param->min, param->max);
}

// A long range's slider is logarithmic, from a knee that keeps zero on it. Infinite if it is even.
static double knee(const SrParam *param) {
    const double low = param->usual_min;
    if (low > 0 && param->usual_max / low >= WIDEST_EVEN_RATIO)
        return param->zero_is_off ? low : 0;
    return low == 0 && has_many_steps(param) ? FEW_STEPS * param->step : HUGE_VAL;
}

static double warped(const SrParam *param, double value) {
    return isinf(knee(param)) ? value : log(value + knee(param));
}

static double lowest(const SrParam *param) {
    return param->zero_is_off ? 0 : param->usual_min;
}

double scale_share(const SrParam *param, double value) {
    const double start = warped(param, lowest(param));
    const double within = clamp(value, lowest(param), param->usual_max);
    return (warped(param, within) - start) / (warped(param, param->usual_max) - start);
}

double scale_value_at(const SrParam *param, double share) {
    if (share == 0 || share == 1)
        return share == 0 ? lowest(param) : param->usual_max;
    const double along = lerp(warped(param, lowest(param)), warped(param, param->usual_max), share);
    const double value = isinf(knee(param)) ? along : exp(along) - knee(param);
    if (param->zero_is_off && value < param->usual_min / 2)
        return 0;
    const bool is_small = param->usual_min > 0 && value < FEW_STEPS * param->step;
    const double step = is_small ? param->step / PARTS_OF_A_STEP : step_at(param, value);
    return clamp(settled(param, round(value / step) * step), param->usual_min, param->usual_max);
}
