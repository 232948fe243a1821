// NOLINTBEGIN(misc-no-recursion): expressions nest, as deeply as a line of the model does
#include "export/printing.h"

#include "motion/scalar.h"

#include <ctype.h>
#include <string.h>

#define DIGITS "0123456789"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_." DIGITS
#define SIGN_LETTERS "+-*/%<>=!&|^~?"

enum { MAX_ARGUMENTS = 9 };

// The two parts of "player.xspeed". A plain name has no object.
typedef struct {
    Code object;
    const char *member;
} Name;

static Name split_name(const char *name) {
    const char *dot = strchr(name, '.');
    return dot ? (Name){code_between(name, dot), dot + 1} : (Name){{""}, name};
}

static bool has_phrase(const Phrasebook *book, const char *first, const char *second) {
    return phrasebook_find(book, code_format("%s%s", first, second).text) != NULL;
}

// "player.x" also declares "player.", a kind of object, and ".x", for an object of unknown kind.
void expression_declare(Phrasebook *book, const char *name) {
    const Name parts = split_name(name);
    phrasebook_set(book, code_format("has %s", name).text, "");
    phrasebook_set(book, code_format("has %s.", parts.object.text).text, "");
    if (*parts.object.text)
        phrasebook_set(book, code_format("has .%s", parts.member).text, "");
}

static void note_use(Phrasebook *book, const char *name) {
    if (!has_phrase(book, "has ", name) && !has_phrase(book, "uses ", name))
        phrasebook_set(book, code_format("uses %s", name).text, book->place);
}

void expression_check_names(Phrasebook *book) {
    for (const Phrase *use = book->phrases; use < book->phrases + book->count; use++) {
        if (!code_starts_with(use->key, "uses "))
            continue;
        const char *name = use->key + strlen("uses ");
        const Name parts = split_name(name);
        const bool kind_is_known =
            has_phrase(book, code_format("has %s", parts.object.text).text, ".");
        const bool is_declared = has_phrase(book, "has ", name) ||
                                 (!kind_is_known && has_phrase(book, "has .", parts.member));
        FORMAT(book->place, "%s", use->format);
        if (!is_declared)
            phrasebook_refuse(book, "nothing is called '%s'", name);
    }
}

Code expression_function_kind(const char *name) {
    return code_format("%s %s", *split_name(name).member == '_' ? "private" : "public",
                       strchr(name, '.') ? "method" : "function");
}

Code expression_function_name(Scope *scope, const char *name) {
    const Name parts = split_name(name);
    const Code key = code_format("%s %s name", name, expression_function_kind(name).text);
    return SAY(scope->book, key.text, parts.object.text, parts.member + (*parts.member == '_'));
}

static Code print_local(Scope *scope, const char *name) {
    bool is_known = has_phrase(scope->book, name, " local");
    for (int i = 0; i < scope->local_count; i++)
        is_known |= strcmp(name, scope->locals[i].name) == 0;
    if (!is_known)
        phrasebook_refuse(scope->book, "nothing is called '%s'", name);
    return SAY(scope->book, code_format("%s local", name).text, name);
}

// Printed code, and what is evident of its value.
typedef enum { VALUE_ANY, VALUE_REAL, VALUE_WHOLE, VALUE_ZERO } ValueKind;

typedef struct {
    Code code;
    ValueKind kind;
    const SrParam *param; // if it is just a value of the tuning
} Value;

static Value print_name(Scope *scope, const char *name) {
    Phrasebook *book = scope->book;
    const Name parts = split_name(name);
    if (isupper((unsigned char)*name)) {
        note_use(book, name);
        return (Value){.code = SAY(book, "table", name)};
    }
    const Code local = print_local(scope, *parts.object.text ? parts.object.text : name);
    if (!*parts.object.text)
        return (Value){.code = local};
    const SrParam *param = values_param_of(name);
    if (param && !param->read && !has_phrase(book, "omit ", param->key))
        return (Value){
            SAY(book, code_format("%s tuning", parts.member).text, parts.member, param->key),
            param->type == SR_REAL     ? VALUE_REAL
            : param->type == SR_SWITCH ? VALUE_ANY
                                       : VALUE_WHOLE,
            param};
    const char *whose = strcmp(parts.object.text, scope->receiver) == 0 ? "own" : "other";
    const Code key = code_format("%s %s field", name, whose);
    if (strcmp(parts.object.text, "tuning") == 0)
        phrasebook_refuse(book, "nothing is called '%s'", name);
    else if (!phrasebook_find(book, key.text))
        note_use(book, name);
    return (Value){.code = SAY(book, key.text, parts.object.text, parts.member)};
}

typedef struct {
    Scope *scope;
    const char *at; // never a space
} Parser;

// The next name, number, string, run of signs, or other letter.
static Code peek(const Parser *parser) {
    const char *at = parser->at;
    const char *quote = *at == '"' ? strchr(at + 1, '"') : NULL;
    const size_t length = strspn(at, NAME_LETTERS) + strspn(at, SIGN_LETTERS);
    return code_between(at, quote ? quote + 1 : at + (length ? length : *at != '\0'));
}

static Code take(Parser *parser) {
    const Code token = peek(parser);
    parser->at += strlen(token.text);
    parser->at += strspn(parser->at, " ");
    return token;
}

static bool accept(Parser *parser, const char *token) {
    const bool is_next = strcmp(peek(parser).text, token) == 0;
    if (is_next)
        take(parser);
    return is_next;
}

// "" is the end.
static void expect(Parser *parser, const char *token) {
    if (accept(parser, token))
        return;
    if (*parser->at)
        phrasebook_refuse(parser->scope->book, "no operator is called '%s'", peek(parser).text);
    else
        phrasebook_refuse(parser->scope->book, "'%s' is missing", token);
}

static Value parse(Parser *parser);

// After its opening bracket.
static Value parse_call(Parser *parser, const char *name) {
    Scope *scope = parser->scope;
    const Code object = split_name(name).object;
    const bool object_first = *object.text && !phrasebook_find(scope->book, "has-methods");
    Code list = object_first ? print_local(scope, object.text) : (Code){""};
    Code printed[MAX_ARGUMENTS];
    const char *arguments[MAX_ARGUMENTS + 1] = {0};
    for (int i = 0; i < MAX_ARGUMENTS && (i ? accept(parser, ",") : *parser->at != ')'); i++) {
        printed[i] = parse(parser).code;
        arguments[i] = printed[i].text;
        code_add_item(&list, printed[i].text);
    }
    expect(parser, ")");

    const Code key = code_format("%s()", name);
    if (phrasebook_find(scope->book, key.text))
        return (Value){.code = phrasebook_say(scope->book, key.text, true, arguments)};
    note_use(scope->book, key.text);
    const Code call = code_format("%s(%s)", expression_function_name(scope, name).text, list.text);
    if (!*object.text || object_first || strcmp(object.text, scope->receiver) == 0)
        return (Value){.code = call};
    return (Value){.code = code_format("%s.%s", print_local(scope, object.text).text, call.text)};
}

static Value parse_operand(Parser *parser) {
    Phrasebook *book = parser->scope->book;
    const Code token = take(parser);
    const char *text = token.text;
    if (strcmp(text, "-") == 0)
        return (Value){.code = SAY_CODE(book, "negative", parse_operand(parser).code.text),
                       .kind = VALUE_REAL};
    if (*text == '(') {
        const Value inside = parse(parser);
        expect(parser, ")");
        return (Value){.code = code_format("(%s)", inside.code.text), .kind = inside.kind};
    }
    if (*text == '"' && text[1])
        return (Value){.code = token};
    if (*text && !text[strspn(text, DIGITS ".")])
        return (Value){.code = values_number(book, text),
                       .kind = strcmp(text, "0.0") == 0 ? VALUE_ZERO
                               : strchr(text, '.')      ? VALUE_REAL
                                                        : VALUE_WHOLE};
    if (!isalpha((unsigned char)*text) && *text != '_') {
        phrasebook_refuse(book, "a value is missing before '%s'", *text ? text : "the end");
        return (Value){.code = token};
    }
    if (accept(parser, "("))
        return parse_call(parser, text);
    const Value named = print_name(parser->scope, text);
    if (!accept(parser, "["))
        return named;
    const Code index = take(parser);
    if (!isdigit((unsigned char)*index.text) || index.text[1])
        phrasebook_refuse(book, "an index is one digit; item() takes any other");
    expect(parser, "]");
    const int first = phrasebook_find(book, "counts-from-1") != NULL;
    return (Value){.code = code_format("%s[%d]", named.code.text, *index.text - '0' + first)};
}

static Code print_choice(Phrasebook *book, const SrParam *param, const char *quoted) {
    const Code choice = code_between(quoted + 1, quoted + strlen(quoted) - 1);
    bool is_known = false;
    for (int i = 0; param->type == SR_CHOICE && i <= param->max; i++)
        is_known |= strcmp(choice.text, param->choices[i]) == 0;
    if (!is_known)
        phrasebook_refuse(book, "%s is not a choice of %s", quoted, param->key);
    return values_choice(book, param, choice.text);
}

// The key tells a comparison of reals from the rest, since GML's own are approximate.
static Value print_comparison(Phrasebook *book, const Value *left, const char *sign,
                              const Value *right) {
    const bool is_choice = left->param && *right->code.text == '"';
    const Code key = code_format("%s %s %s", right->kind == VALUE_ZERO ? "zero" : "any",
                                 is_choice || right->kind == VALUE_WHOLE ? "whole" : "real", sign);
    const Code other = is_choice ? print_choice(book, left->param, right->code.text) : right->code;
    return (Value){.code = SAY_CODE(book, key.text, left->code.text, other.text)};
}

typedef enum {
    RANK_OR,
    RANK_AND,
    RANK_NOT,
    RANK_COMPARISON,
    RANK_SUM,
    RANK_PRODUCT,
    RANK_OPERAND
} Rank;

// Reads the operators of this rank, and all that binds more tightly.
static Value parse_rank(Parser *parser, Rank rank) {
    static const char *const OPERATORS[] = {
        [RANK_OR] = " or ",   [RANK_AND] = " and ",
        [RANK_NOT] = "",      [RANK_COMPARISON] = " == != < > <= >= ",
        [RANK_SUM] = " + - ", [RANK_PRODUCT] = " * / % "};
    Phrasebook *book = parser->scope->book;
    if (rank == RANK_OPERAND)
        return parse_operand(parser);
    if (rank == RANK_NOT && accept(parser, "not"))
        return (Value){.code = SAY_CODE(book, "not", parse_rank(parser, rank).code.text)};
    Value left = parse_rank(parser, rank + 1);
    while (strstr(OPERATORS[rank], code_format(" %s ", peek(parser).text).text)) {
        const Code sign = take(parser);
        const Value right = parse_rank(parser, rank + 1);
        if (rank == RANK_COMPARISON) // which does not chain
            return print_comparison(book, &left, sign.text, &right);
        left = (Value){.code = SAY_CODE(book, sign.text, left.code.text, right.code.text),
                       .kind = rank >= RANK_SUM ? VALUE_REAL : VALUE_ANY};
    }
    return left;
}

// The key says when the first value is a number, since Lua's short form is wrong for false.
static Value parse(Parser *parser) {
    const Value value = parse_rank(parser, RANK_OR);
    if (!accept(parser, "if"))
        return value;
    const Value condition = parse_rank(parser, RANK_OR);
    expect(parser, "else");
    return (Value){.code = SAY_CODE(parser->scope->book,
                                    value.kind == VALUE_ANY ? "choose" : "number choose",
                                    condition.code.text, value.code.text, parse(parser).code.text)};
}

Code expression_print(Scope *scope, const char *source) {
    Parser parser = {scope, source};
    const Value value = parse(&parser);
    expect(&parser, "");
    return value.code;
}
// NOLINTEND(misc-no-recursion)
