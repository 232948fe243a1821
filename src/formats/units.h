// Units of measure: reading a number typed in any of them, and showing one in the user's own.
// Values are held in pixels and ticks. `base` is always the unit that a value is held in, as a row
// of the parameter table gives it: "px", "ticks", "px/t", "px/t2", or one with no other form.
#pragma once

#include "base/number.h"

typedef enum { UNITS_PX_TICKS, UNITS_PX_SECONDS, UNITS_TILES_SECONDS } UnitSystem;
enum { UNIT_SYSTEM_COUNT = UNITS_TILES_SECONDS + 1 };

typedef struct {
    UnitSystem system; // of what is shown, and of a number typed with no unit
    double tile;       // px
} Units;

// For where no tuning is at hand.
#define USUAL_UNITS ((Units){UNITS_PX_TICKS, 16})

// One of it is `times` / `over` of its base. The two are kept apart so that 300 px/s is exactly 5.
typedef struct {
    const char *name;
    double times, over;
} Unit;

Unit units_choose(Units units, const char *base);
double unit_from_base(Unit unit, double value);
double unit_to_base(Unit unit, double amount);

// Every unit that a value may be typed in: "px/t, px/s or tiles/s".
typedef struct {
    char text[64];
    int count;
} UnitNames;
UnitNames units_accepted(const char *base);

typedef struct {
    double amount; // in `unit`
    Unit unit;
    bool is_bare; // no unit was typed
} Quantity;

// Reads a number or a fraction, and the unit after it, which must be of the same kind as `base`.
bool units_parse(const char *text, const char *base, Units units, Quantity *quantity, Error *error);

// The same, into `base`, for a value from `min` to `max` that belongs to no tuning.
bool units_parse_in(const char *text, const char *base, double min, double max, double *value,
                    Error *error);

// The value alone, to `digits` significant digits or to a whole number; infinity is "never".
Number units_number(Units units, const char *base, double value, int digits);

// The value to three digits, and its unit: "4.5 tiles".
Number units_text(Units units, const char *base, double value);
