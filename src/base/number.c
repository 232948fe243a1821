#include "base/number.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";
static const char TYPESET_MINUS[] = "\u2212";

static char *write_whole(char *out, uint64_t whole) {
    char digits[20];
    int count = 0;
    do
        digits[count++] = DIGITS[whole % 10];
    while (whole /= 10);
    while (count)
        *out++ = digits[--count];
    return out;
}

// Gives digits until what is left over is less than half the gap to the next double. The fraction
// is held in units of that half gap, 2^-bits, so the arithmetic is exact.
static char *write_fraction(char *out, double fraction, int bits) {
    const uint64_t one = (uint64_t)1 << bits;
    uint64_t rest = (uint64_t)(fraction * (double)one);
    *out++ = '.';
    for (uint64_t slack = 10;; slack *= 10) {
        rest *= 10;
        const uint64_t digit = rest >> bits;
        rest &= one - 1;
        const bool down = rest < slack;
        const bool up = one - rest < slack;
        *out++ = DIGITS[digit + (up && (!down || rest * 2 > one))];
        if (down || up)
            return out;
    }
}

char *number_write(char out[NUMBER_SIZE], double value) {
    int exponent = 0;
    frexp(value, &exponent);
    // A trace is millions of numbers in this range, and printf takes over twenty times as long.
    if (isfinite(value) && exponent >= -6 && exponent <= 50) {
        const double size = fabs(value);
        const uint64_t whole = (uint64_t)size;
        if (value < 0)
            *out++ = '-';
        out = write_whole(out, whole);
        if (size != (double)whole)
            out = write_fraction(out, size - (double)whole, 54 - exponent);
        *out = '\0';
        return out;
    }
    for (int digits = 15;; digits++) {
        const int length = snprintf(out, NUMBER_SIZE, "%.*g", digits, value);
        if (digits == 17 || strtod(out, NULL) == value)
            return out + length;
    }
}

Number number_exact(double value) {
    Number number;
    number_write(number.text, value);
    return number;
}

double number_rounded(double value, int digits) {
    Number number;
    FORMAT(number.text, "%.*g", digits, value);
    return strtod(number.text, NULL);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double number_median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

// 1,500 is one and a half in Berlin and fifteen hundred in Boston.
static bool is_ambiguous(const char *text) {
    text += strspn(text, "+-");
    const size_t before = strspn(text, DIGITS);
    return before >= 1 && before <= 3 && text[0] != '0' && text[before] == ',' &&
           strspn(text + before + 1, DIGITS) == 3 && text[before + 4] == '\0';
}

static bool has_typeset_minus(const char *text) {
    return strncmp(text, TYPESET_MINUS, strlen(TYPESET_MINUS)) == 0;
}

size_t number_length(const char *text) {
    const size_t sign = has_typeset_minus(text) ? strlen(TYPESET_MINUS) : 0;
    const size_t length = strspn(text + sign, "0123456789+-.,eE");
    return strcspn(text + sign, DIGITS) < length ? sign + length : 0;
}

bool number_parse(const char *text, double *value, Error *error) {
    const bool typeset = has_typeset_minus(text);
    char plain[200];
    FORMAT(plain, "%s%s", typeset ? "-" : "", text + (typeset ? strlen(TYPESET_MINUS) : 0));
    char *comma = strchr(plain, ',');
    if (comma && is_ambiguous(plain)) {
        *comma = '\0';
        char decimal[sizeof plain + 1];
        FORMAT(decimal, "%s.%s", plain, comma + 1);
        return FAIL(error, "'%s' is ambiguous: write %s%s, or %g if the comma is a decimal mark",
                    text, plain, comma + 1, strtod(decimal, NULL));
    }
    if (comma)
        *comma = '.';
    char *end = NULL;
    *value = strtod(plain, &end);
    if (end == plain || *end || plain[strspn(plain, "0123456789+-.eE")] || !isfinite(*value) ||
        strlen(text) >= sizeof plain)
        return FAIL(error, "'%.60s' is not a number", text);
    return true;
}

bool number_parse_in(const char *text, double min, double max, double *value, Error *error) {
    if (!number_parse(text, value, error))
        return false;
    if (*value < min || *value > max)
        return FAIL(error, "%.60s is out of range, %s to %s", text, number_exact(min).text,
                    number_exact(max).text);
    return true;
}

bool number_parse_whole(const char *text, double min, double max, double *value, Error *error) {
    if (!number_parse_in(text, min, max, value, error))
        return false;
    return *value == floor(*value) || FAIL(error, "%.60s is not a whole number", text);
}
