#include "formats/units.h"

#include "base/text.h"
#include "motion/scalar.h"

#include <sinerun/params.h>

#include <math.h>
#include <string.h>

enum { SECOND = SR_TICKS_PER_SECOND, SECOND_SQUARED = SECOND * SECOND, TYPED_SIZE = 200 };

typedef struct {
    const char *base;
    Unit unit;
    bool in_tiles; // so it is also multiplied by the tile's size
} Conversion;

// clang-format off
static const Conversion CONVERSIONS[] = {
    {"px",    {"tiles", 1, 1},                 true},
    {"ticks", {"s", SECOND, 1},                false},
    {"ticks", {"ms", SECOND, 1000},            false},
    {"px/t",  {"px/s", 1, SECOND},             false},
    {"px/t",  {"tiles/s", 1, SECOND},          true},
    {"px/t2", {"px/s2", 1, SECOND_SQUARED},    false},
    {"px/t2", {"tiles/s2", 1, SECOND_SQUARED}, true},
    {"s",     {"ms", 1, 1000},                 false},
    {"s",     {"ticks", 1, SECOND},            false},
    {"x",     {"%", 1, 100},                   false},
    {"tilt",  {"%", 1, 100},                   false},
};

static const char *const SHOWN[][UNIT_SYSTEM_COUNT] = {
    {"px",    "px",    "tiles"},
    {"ticks", "s",     "s"},
    {"px/t",  "px/s",  "tiles/s"},
    {"px/t2", "px/s2", "tiles/s2"},
};

// Other ways to write part of a unit, each with the shorter form that it is compared as.
static const char *const SYNONYMS[][2] = {
    {" ", ""},       {"^2", "2"},     {"\u00B2", "2"},  {"tiles", "tile"}, {"ticks", "t"},
    {"tick", "t"},   {"pixels", "px"}, {"seconds", "s"}, {"sec", "s"},      {"degrees", "\u00B0"},
    {"deg", "\u00B0"}, {"\u00A0", ""},
};
// clang-format on

static void shorten(char *name) {
    text_lower(name);
    for (int i = 0; i < COUNT_OF(SYNONYMS); i++) {
        const size_t long_form = strlen(SYNONYMS[i][0]);
        const size_t short_form = strlen(SYNONYMS[i][1]);
        for (char *at; (at = strstr(name, SYNONYMS[i][0]));) {
            memcpy(at, SYNONYMS[i][1], short_form);
            memmove(at + short_form, at + long_form, strlen(at + long_form) + 1);
        }
    }
}

static bool is_same_unit(const char *a, const char *b) {
    char short_a[TYPED_SIZE];
    char short_b[TYPED_SIZE];
    FORMAT(short_a, "%s", a);
    FORMAT(short_b, "%s", b);
    shorten(short_a);
    shorten(short_b);
    return strcmp(short_a, short_b) == 0;
}

static Unit sized(const Conversion *conversion, double tile) {
    Unit unit = conversion->unit;
    unit.times *= conversion->in_tiles ? tile : 1;
    return unit;
}

Unit units_choose(Units units, const char *base) {
    const char *name = base;
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        if (strcmp(SHOWN[i][UNITS_PX_TICKS], base) == 0)
            name = SHOWN[i][units.system];
    for (int i = 0; i < COUNT_OF(CONVERSIONS); i++)
        if (strcmp(CONVERSIONS[i].base, base) == 0 && strcmp(CONVERSIONS[i].unit.name, name) == 0)
            return sized(&CONVERSIONS[i], units.tile);
    return (Unit){base, 1, 1};
}

double unit_from_base(Unit unit, double value) {
    return value * unit.over / unit.times;
}

double unit_to_base(Unit unit, double amount) {
    return amount * unit.times / unit.over;
}

UnitNames units_accepted(const char *base) {
    const char *found[COUNT_OF(CONVERSIONS)] = {base};
    UnitNames names = {.count = 1};
    for (const Conversion *it = CONVERSIONS; it < CONVERSIONS + COUNT_OF(CONVERSIONS); it++)
        if (strcmp(it->base, base) == 0)
            found[names.count++] = it->unit.name;
    for (int i = 0; i < names.count; i++) {
        const size_t used = strlen(names.text);
        const char *joint = i == names.count - 1 ? " or " : ", ";
        text_format(names.text + used, sizeof names.text - used, "%s%s", i ? joint : "", found[i]);
    }
    return names;
}

static bool find_unit(const char *name, const char *base, double tile, Unit *unit, Error *error) {
    *unit = (Unit){base, 1, 1};
    if (is_same_unit(name, base))
        return true;
    for (const Conversion *it = CONVERSIONS; it < CONVERSIONS + COUNT_OF(CONVERSIONS); it++) {
        *unit = sized(it, tile);
        if (strcmp(it->base, base) == 0 && is_same_unit(name, unit->name))
            return true;
    }
    if (!*base)
        return FAIL(error, "it takes a number with no unit, not '%.20s'", name);
    return FAIL(error, "its unit is %s, not '%.20s'", units_accepted(base).text, name);
}

// Reads the number that `*text` opens with, and moves past it and the spaces after it.
static bool take_number(const char **text, double *number, Error *error) {
    char digits[TYPED_SIZE];
    const size_t length = number_length(*text);
    FORMAT(digits, "%.*s", (int)length, *text);
    *text += length + strspn(*text + length, " ");
    return number_parse(digits, number, error);
}

bool units_parse(const char *text, const char *base, Units units, Quantity *quantity,
                 Error *error) {
    const char *rest = text + strspn(text, " ");
    if (number_length(rest) == 0 || strlen(text) >= TYPED_SIZE)
        return FAIL(error, "'%.60s' is not a number", text);
    if (!take_number(&rest, &quantity->amount, error))
        return false;
    const char *below = *rest == '/' ? rest + 1 + strspn(rest + 1, " ") : "";
    if (number_length(below) > 0) { // otherwise the stroke opens a unit, as in 2/s
        double divisor = 0;
        rest = below;
        if (!take_number(&rest, &divisor, error))
            return false;
        quantity->amount /= divisor;
        if (!isfinite(quantity->amount))
            return FAIL(error, "'%.60s' divides by zero", text);
    }
    quantity->is_bare = !*rest;
    quantity->unit = units_choose(units, base);
    if (number_length(rest) > 0 || strspn(rest, "*+") > 0)
        return FAIL(error, "'%.60s' is not a number or a fraction", text);
    return quantity->is_bare || find_unit(rest, base, units.tile, &quantity->unit, error) ||
           FAIL_AT(error, "'%.60s'", text);
}

bool units_parse_in(const char *text, const char *base, double min, double max, double *value,
                    Error *error) {
    Quantity typed;
    if (!units_parse(text, base, USUAL_UNITS, &typed, error))
        return false;
    *value = unit_to_base(typed.unit, typed.amount);
    return (*value >= min && *value <= max) ||
           FAIL(error, "%.60s is out of range, %g to %g%s%s", text, unit_from_base(typed.unit, min),
                unit_from_base(typed.unit, max), typed.is_bare ? "" : " ",
                typed.is_bare ? "" : typed.unit.name);
}

Number units_number(Units units, const char *base, double value, int digits) {
    const double amount = unit_from_base(units_choose(units, base), value);
    if (!isfinite(amount))
        return (Number){"never"};
    const bool is_long = fabs(amount) >= pow(10, digits);
    return number_exact(is_long ? round(amount) : number_rounded(amount, digits));
}

Number units_text(Units units, const char *base, double value) {
    const Number number = units_number(units, base, value, 3);
    if (!isfinite(value) || !*base)
        return number;
    Number text;
    FORMAT(text.text, "%s %s", number.text, units_choose(units, base).name);
    return text;
}
