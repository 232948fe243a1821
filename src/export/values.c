#include "export/printing.h"

#include "base/number.h"
#include "formats/value.h"

#include <stdlib.h>
#include <string.h>

Code values_name(const SrParam *param) {
    if (sr_param_in_section(param, "player"))
        return code_format("%s", param_name(param));
    return code_format("%.*s_%s", param_section_length(param), param->key, param_name(param));
}

const SrParam *values_param_of(const char *name) {
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (strcmp(name, code_format("tuning.%s", values_name(param).text).text) == 0)
            return param;
    return NULL;
}

Code values_real(double value) {
    const Number exact = number_exact(value);
    if (!strchr(exact.text, 'e'))
        return code_format("%s%s", exact.text, strchr(exact.text, '.') ? "" : ".0");
    Code code = code_format("%.22f", value);
    for (size_t end = strlen(code.text) - 1; code.text[end] == '0' && code.text[end - 1] != '.';)
        code.text[end--] = '\0';
    return code;
}

Code values_number(Phrasebook *book, const char *literal) {
    if (!text_ends_with(literal, ".0"))
        return code_format("%s", literal);
    return SAY(book, "round-number", code_between(literal, literal + strlen(literal) - 2).text);
}

Code values_choice(Phrasebook *book, const SrParam *param, const char *choice) {
    return SAY(book, "choice", choice, values_name(param).text, param_name(param));
}

Code values_literal(Phrasebook *book, const SrParam *param, const SrParams *params) {
    const double value = sr_param_get(params, param);
    switch (param->type) {
    case SR_REAL: return values_number(book, values_real(value).text);
    case SR_WHOLE: return code_format("%d", (int)value);
    case SR_SWITCH: return code_format("%s", value != 0 ? "true" : "false");
    case SR_CHOICE: break;
    }
    return values_choice(book, param, param->choices[(int)value]);
}

// An export has already turned stick.shape's `auto` into the shape that it stands for.
static Code list_choices(Phrasebook *book, const SrParam *param) {
    Code list = {""};
    for (int i = 0; param->type == SR_CHOICE && i <= param->max; i++)
        if (strcmp(param->choices[i], "auto") != 0)
            code_add_item(&list, SAY(book, "listed-choice", param->choices[i]).text);
    return list;
}

static Code in_seconds(const SrParam *param, double value, double px_per_unit) {
    const double rate = SR_TICKS_PER_SECOND;
    // Four decimals tell one tick from the next, and fifteen digits drop what converting adds.
    if (strcmp(param->unit, "ticks") == 0)
        return values_real(strtod(code_format("%.4f", value / rate).text, NULL));
    if (code_starts_with(param->unit, "px/t"))
        value *= text_ends_with(param->unit, "2") ? rate * rate : rate;
    if (code_starts_with(param->unit, "px"))
        value = strtod(code_format("%.15g", value / px_per_unit).text, NULL);
    return param->type == SR_REAL ? values_real(value) : code_format("%d", (int)value);
}

void values_write(Phrasebook *book, Text *out, const char *margin, const char *phrase,
                  const char *section, const SrParams *params) {
    static const char *const TYPES[] = {
        [SR_REAL] = "real", [SR_WHOLE] = "whole", [SR_CHOICE] = "choice", [SR_SWITCH] = "switch"};
    const double px_per_unit = phrasebook_find(book, "in-tiles") ? params->units.tile : 1;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        const Code own_key = code_format("%s %s", param->key, phrase);
        if ((param->read && !phrasebook_find(book, own_key.text)) ||
            !sr_param_in_section(param, section) ||
            phrasebook_find(book, code_format("omit %s", param->key).text))
            continue;
        const Code key = code_format("%s %s %s", *param->unit ? param->unit : "plain",
                                     TYPES[param->type], phrase);
        const Code line =
            SAY(book, param->read ? own_key.text : key.text, values_name(param).text,
                values_literal(book, param, params).text,
                SAY(book, code_format("%s help", param->key).text, param->help).text, param->key,
                list_choices(book, param).text,
                in_seconds(param, sr_param_get(params, param), px_per_unit).text,
                in_seconds(param, param->zero_is_off ? 0 : param->min, px_per_unit).text,
                in_seconds(param, param->max, px_per_unit).text, param->unit);
        phrasebook_write(book, out, margin, line.text);
    }
}
