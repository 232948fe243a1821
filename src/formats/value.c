#include "formats/value.h"

#include "base/ini.h"
#include "base/text.h"
#include "motion/scalar.h"

#include <math.h>
#include <string.h>

const char *param_name(const SrParam *param) {
    return strchr(param->key, '.') + 1;
}

int param_section_length(const SrParam *param) {
    return (int)strcspn(param->key, ".");
}

bool param_shares_section(const SrParam *a, const SrParam *b) {
    return strncmp(a->key, b->key, (size_t)param_section_length(a) + 1) == 0;
}

bool param_opens_section(const SrParam *param) {
    return param == sr_params_begin() || !param_shares_section(param, param - 1);
}

bool param_sets(const SrParam *derived, const SrParam *stored) {
    if (stored->read || !param_shares_section(derived, stored))
        return false;
    SrParams params = sr_params_default();
    derived->write(&params, 2 * derived->read(&params));
    return sr_param_get(&params, stored) != stored->initial;
}

// What engines call some values, which are spelled nothing like their keys here.
static const char *key_for_engine_name(const char *typed) {
    static const struct {
        const char *name, *key;
    } NAMES[] = {
        {"speed", "player.max_speed"},
        {"player.speed", "player.max_speed"},
        {"jump_velocity", "jump.speed"},
        {"jump.velocity", "jump.speed"},
        {"player.jump_velocity", "jump.speed"},
        {"player.deceleration", "player.friction"},
        {"jump.terminal_velocity", "jump.max_fall"},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(typed, NAMES[i].name) == 0)
            return NAMES[i].key;
    return NULL;
}

const SrParam *value_find(const char *key, Error *error) {
    char lower[128];
    FORMAT(lower, "%s", key);
    text_lower(lower);
    const SrParam *found = sr_param_find(lower);
    if (found)
        return found;
    const char *meant = key_for_engine_name(lower);
    if (meant) {
        error_set(error, "unknown key '%s'; did you mean '%s'?", lower, meant);
        return NULL;
    }
    Spelling spelling = {.typed = lower};
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        spelling_offer(&spelling, param->key);
        if (param->alias)
            spelling_offer(&spelling, param->alias);
    }
    spelling_explain(&spelling, "key", error);
    return NULL;
}

Units value_units(const SrParams *params) {
    return (Units){UNITS_PX_TICKS, params->units.tile};
}

static bool is_in_range(const SrParam *param, double value) {
    return (value >= param->min && value <= param->max) || (value == 0 && param->zero_is_off);
}

// Engines count in seconds, so that is what a bare number which makes no sense in ticks may be.
// Gives the unit that the user may have meant, and the value in it; false if there is none.
static bool as_per_second(const SrParam *param, const Quantity *typed, Unit *unit, double *value) {
    *unit = units_choose((Units){UNITS_PX_SECONDS, 1}, param->unit);
    *value = unit_to_base(*unit, typed->amount);
    return typed->is_bare && strcmp(typed->unit.name, param->unit) == 0 &&
           strcmp(unit->name, param->unit) != 0 && is_in_range(param, *value);
}

// Adds that spelling to a refusal.
static bool suggest(const char *text, Unit unit, Error *error) {
    const Error refusal = *error;
    return FAIL(error, "%s; if you mean %s, write %.60s%s", refusal.message,
                strchr(unit.name, '/') ? "a rate a second" : "seconds", text, unit.name);
}

static bool read_number(const SrParam *param, const char *text, Units units, double *value,
                        Error *error) {
    Quantity typed;
    if (!units_parse(text, param->unit, units, &typed, error))
        return false;
    const double exact = unit_to_base(typed.unit, typed.amount);
    const bool converted = strcmp(typed.unit.name, param->unit) != 0;
    *value = param->type == SR_WHOLE && converted ? round(exact) : exact;
    const bool rounds_to_off = param->zero_is_off && *value == 0 && exact != 0;
    if (!is_in_range(param, *value) || rounds_to_off) {
        char range[128];
        value_describe_range_in(param, typed.unit, range, sizeof range);
        // Where y is down, an engine writes a jump's speed as negative.
        const bool is_signed = exact < 0 && param->min > 0;
        error_set(error, "%.60s is out of range, %s%s", text, range,
                  is_signed ? "; leave out the minus" : "");
    } else if (param->type == SR_WHOLE && *value != floor(*value)) {
        error_set(error, "%.60s is not a whole number", text);
    } else {
        return true;
    }
    Unit meant;
    double per_second = 0;
    return as_per_second(param, &typed, &meant, &per_second) && suggest(text, meant, error);
}

static bool read_any(const SrParam *param, const char *text, Units units, double *value,
                     Error *error) {
    const bool can_be_off =
        param->zero_is_off || (param->choices && strcmp(param->choices[0], "off") == 0);
    bool on = false;
    if (can_be_off && ini_switch(text, &on, error) && (!on || param->type == SR_SWITCH)) {
        *value = on;
        return true;
    }
    if (!param->choices)
        return read_number(param, text, units, value, error);
    int index = 0;
    const bool known = ini_choose(text, param->choices, (int)param->max + 1, &index, error);
    *value = index;
    return known;
}

bool value_read(const SrParam *param, const char *text, Units units, double *value, Error *error) {
    char copy[256];
    FORMAT(copy, "%s", text);
    const char *trimmed = text_trim(copy);
    if (!*trimmed)
        return FAIL(error, "%s has no value", param->key);
    return read_any(param, trimmed, units, value, error) || FAIL_AT(error, "%s", param->key);
}

bool value_parse(const SrParam *param, const char *text, double *value, Error *error) {
    return value_read(param, text, USUAL_UNITS, value, error);
}

bool value_set(SrParams *params, const SrParam *param, double value, Error *error) {
    if (sr_param_set(params, param, value))
        return true;
    SrParams needed = *params;
    const SrParam *culprit = param;
    if (param->write && is_in_range(param, value)) {
        param->write(&needed, value);
        for (const SrParam *it = sr_params_begin(); it != sr_params_end(); it++)
            if (!it->read && !is_in_range(it, sr_param_get(&needed, it)))
                culprit = it;
    }
    char range[128];
    value_describe_range(culprit, range, sizeof range);
    if (culprit == param)
        return FAIL(error, "%s: %g is out of range, %s", param->key, value, range);
    return FAIL(error, "%s: that needs %s = %g, which is out of range, %s", param->key,
                culprit->key, sr_param_get(&needed, culprit), range);
}

bool value_enter(SrParams *params, const SrParam *param, const char *text, UnitSystem system,
                 Error *error) {
    const Units units = {system, params->units.tile};
    double value = 0;
    if (!value_read(param, text, units, &value, error))
        return false;
    if (value_set(params, param, value, error))
        return true;
    Quantity typed;
    Unit meant;
    Error ignored;
    SrParams trial = *params;
    return units_parse(text, param->unit, units, &typed, &ignored) &&
           as_per_second(param, &typed, &meant, &value) && sr_param_set(&trial, param, value) &&
           suggest(text, meant, error);
}

const SrParam *value_split(const char *assignment, const char **text, Error *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals) {
        error_set(error, "expected section.key=value, not '%.60s'", assignment);
        return NULL;
    }
    char key[128];
    FORMAT(key, "%.*s", (int)(equals - assignment), assignment);
    *text = equals + 1;
    return value_find(text_trim(key), error);
}

bool value_assign(SrParams *params, const char *assignment, Error *error) {
    const char *text = NULL;
    const SrParam *param = value_split(assignment, &text, error);
    return param && value_enter(params, param, text, UNITS_PX_TICKS, error);
}

Number value_text(const SrParam *param, double value) {
    Number text = number_exact(value);
    if (param->choices)
        FORMAT(text.text, "%s", param->choices[(int)value]);
    return text;
}

void value_describe_range_in(const SrParam *param, Unit unit, char *out, size_t size) {
    text_format(out, size, "%s%s to %s%s%s", param->zero_is_off ? "0 (off), " : "",
                number_exact(number_rounded(unit_from_base(unit, param->min), 6)).text,
                number_exact(number_rounded(unit_from_base(unit, param->max), 6)).text,
                *unit.name ? " " : "", unit.name);
    for (size_t i = 0, used = 0; param->choices && i <= (size_t)param->max; i++, used = strlen(out))
        text_format(out + used, size - used, "%s%s", i ? ", " : "", param->choices[i]);
}

void value_describe_range(const SrParam *param, char *out, size_t size) {
    value_describe_range_in(param, (Unit){param->unit, 1, 1}, out, size);
}
