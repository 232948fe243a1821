#include "export/printing.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Code code_format(const char *format, ...) {
    Code code;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(code.text, sizeof code.text, format, arguments);
    va_end(arguments);
    return code;
}

Code code_between(const char *start, const char *end) {
    return code_format("%.*s", (int)(end - start), start);
}

bool code_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const char *code_find(const char *code, const char *word) {
    int depth = 0;
    bool quoted = false;
    for (const char *at = code; *at; at++) {
        if (depth == 0 && !quoted && code_starts_with(at, word))
            return at;
        quoted ^= *at == '"';
        depth += quoted ? 0 : (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
    }
    return NULL;
}

void code_add_item(Code *list, const char *item) {
    *list = code_format("%s%s%s", list->text, *list->text ? ", " : "", item);
}

void phrasebook_set(Phrasebook *book, const char *key, const char *format) {
    book->phrases = memory_grow(book->phrases, book->count, &book->capacity, sizeof(Phrase));
    Phrase *phrase = &book->phrases[book->count++];
    if (strlen(key) >= sizeof phrase->key || strlen(format) >= sizeof phrase->format)
        phrasebook_refuse(book, "the phrase is too long");
    FORMAT(phrase->key, "%s", key);
    FORMAT(phrase->format, "%s", format);
}

void phrasebook_refuse(Phrasebook *book, const char *format, ...) {
    Code cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    if (!*book->fault.message)
        error_set(&book->fault, "%s: %s", book->place, cause.text);
}

const char *phrasebook_find(const Phrasebook *book, const char *key) {
    for (int i = book->count - 1; i >= 0; i--)
        if (strcmp(book->phrases[i].key, key) == 0)
            return book->phrases[i].format;
    return NULL;
}

Code code_in_style(char style, const char *name) {
    const bool joins_words = style == 'P' || style == 'C';
    Code code = {""};
    size_t length = 0;
    for (const char *at = name; *at && length + 1 < sizeof code.text; at++) {
        const bool begins_word = at == name ? style == 'P' : at[-1] == '_';
        const bool upper = style == 'U' || (joins_words && begins_word);
        if (!joins_words || *at != '_')
            code.text[length++] = (char)(upper ? toupper : tolower)((unsigned char)*at);
    }
    return code;
}

// How tightly an operator holds its operands, in every language that is printed.
typedef enum {
    HOLD_NONE,
    HOLD_CHOICE,
    HOLD_OR,
    HOLD_AND,
    HOLD_NOT,
    HOLD_COMPARISON,
    HOLD_SUM,
    HOLD_PRODUCT,
    HOLD_PREFIX,
    HOLD_WHOLE, // a name, a call or a bracket
} Hold;

// From the loosest to the tightest. Those with no space in front go before one operand.
static const struct {
    const char *text;
    Hold hold;
} OPERATORS[] = {
    {" if ", HOLD_CHOICE},     {" else ", HOLD_CHOICE},   {" ? ", HOLD_CHOICE},
    {" : ", HOLD_CHOICE},      {" or ", HOLD_OR},         {" || ", HOLD_OR},
    {" and ", HOLD_AND},       {" && ", HOLD_AND},        {"not ", HOLD_NOT},
    {" == ", HOLD_COMPARISON}, {" != ", HOLD_COMPARISON}, {" ~= ", HOLD_COMPARISON},
    {" < ", HOLD_COMPARISON},  {" > ", HOLD_COMPARISON},  {" <= ", HOLD_COMPARISON},
    {" >= ", HOLD_COMPARISON}, {" + ", HOLD_SUM},         {" - ", HOLD_SUM},
    {" * ", HOLD_PRODUCT},     {" / ", HOLD_PRODUCT},     {" % ", HOLD_PRODUCT},
    {"-", HOLD_PREFIX},        {"!", HOLD_PREFIX},        {"#", HOLD_PREFIX},
    {"(int)", HOLD_PREFIX},
};

static Hold loosest_in(const char *code) {
    for (int i = 0; i < COUNT_OF(OPERATORS); i++) {
        const char *text = OPERATORS[i].text;
        if (*text == ' ' ? code_find(code, text) != NULL : code_starts_with(code, text))
            return OPERATORS[i].hold;
    }
    return HOLD_WHOLE;
}

// Whether `code` would come apart between these two pieces of a phrase.
static bool needs_brackets(const char *before, const char *code, const char *after) {
    const Hold own = loosest_in(code);
    bool comes_apart = own != HOLD_WHOLE && (*after == '.' || *after == '[');
    for (int i = 0; i < COUNT_OF(OPERATORS); i++) {
        const bool is_prefix = *OPERATORS[i].text != ' ';
        const Hold hold = OPERATORS[i].hold;
        const bool chains = hold != HOLD_CHOICE && hold != HOLD_COMPARISON; // from the left
        if (text_ends_with(before, OPERATORS[i].text))
            comes_apart |= own <= (is_prefix ? HOLD_PREFIX : hold);
        if (!is_prefix && code_starts_with(after, OPERATORS[i].text))
            comes_apart |= chains ? own < hold : own <= hold;
    }
    return comes_apart;
}

static void fill_in(Text *out, const char *format, bool are_code, const char *const *arguments) {
    int count = 0;
    while (arguments[count])
        count++;
    text_append(out, "", 0);
    for (const char *at = format; *at; at++) {
        const bool styled = at[0] == '$' && isupper((unsigned char)at[1]);
        const int index = at[0] == '$' ? at[1 + styled] - '1' : -1;
        if (at[0] == '\\' && (at[1] == 'n' || at[1] == 't')) {
            text_append(out, *++at == 'n' ? "\n" : "\t", 1);
        } else if (index < 0 || index >= count) {
            text_append(out, at, 1);
        } else if (styled) {
            text_printf(out, "%s", code_in_style(at[1], arguments[index]).text);
            at += 2;
        } else {
            const bool brackets = are_code && needs_brackets(out->data, arguments[index], at + 2);
            text_printf(out, brackets ? "(%s)" : "%s", arguments[index]);
            at++;
        }
    }
}

Code phrasebook_say(Phrasebook *book, const char *key, bool are_code,
                    const char *const *arguments) {
    const char *format = NULL;
    for (const char *rest = key; *rest && !format; rest += strspn(rest, " ")) {
        format = phrasebook_find(book, rest);
        rest += strcspn(rest, " ");
    }
    if (!format)
        phrasebook_refuse(book, "there is no phrase for '%s'", key);
    Text said = {0};
    fill_in(&said, format ? format : "", are_code, arguments);
    const Code code = code_format("%s", said.data);
    if (said.length >= sizeof code.text)
        phrasebook_refuse(book, "the line would be too long");
    text_free(&said);
    return code;
}

void phrasebook_write(Phrasebook *book, Text *out, const char *margin, const char *code) {
    for (const char *next = code; *next;) {
        const char *line = next;
        const size_t length = text_line(line, &next);
        const size_t indents = strspn(line, "\t");
        text_printf(out, "%s", length > 0 ? margin : "");
        for (size_t i = 0; i < indents; i++)
            text_printf(out, "%s", SAY(book, "indent", "").text);
        text_printf(out, "%.*s\n", (int)(length - indents), line + indents);
    }
}
