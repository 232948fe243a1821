#include "export/printing.h"

#include <stdio.h>
#include <string.h>

enum { INDENT = 4 };

typedef struct {
    int depth;
    Code statement, comment;
} Line;

static Line read_line(const char *text) {
    const char *mark = strstr(text, "# ");
    Code statement = code_between(text, mark ? mark : text + strlen(text));
    return (Line){(int)strspn(text, " ") / INDENT, code_format("%s", text_trim(statement.text)),
                  code_format("%s", mark ? mark + 2 : "")};
}

// Matches `text` to a pattern in which each ? is a part, which ends at the first place outside
// brackets where the rest of the pattern could begin.
static bool match(const char *text, const char *pattern, Code parts[]) {
    for (int count = 0;; count++) {
        const size_t fixed = strcspn(pattern, "?");
        if (strncmp(text, pattern, fixed) != 0)
            return false;
        text += fixed;
        pattern += fixed;
        if (!*pattern)
            return !*text;
        pattern++;
        const Code stop = code_between(pattern, pattern + strcspn(pattern, "?"));
        const char *end = *stop.text ? code_find(text, stop.text) : text + strlen(text);
        if (!end)
            return false;
        parts[count] = code_between(text, end);
        text = end;
    }
}

// Returns its printed name.
static Code declare_local(Scope *scope, const char *name, int depth) {
    if (scope->local_count == MAX_LOCALS) {
        phrasebook_refuse(scope->book, "there are more than %d locals", MAX_LOCALS);
    } else {
        FORMAT(scope->locals[scope->local_count].name, "%s", name);
        scope->locals[scope->local_count++].depth = depth;
    }
    return expression_print(scope, name);
}

static Code print_parameter(Scope *scope, const char *source) {
    Code parts[2];
    const bool typed = match(source, "?: ?", parts);
    const char *type = typed ? parts[1].text : source;
    const Code name = declare_local(scope, typed ? parts[0].text : source, 1);
    return SAY(scope->book, code_format("%s parameter", type).text, name.text,
               SAY(scope->book, code_format("%s type", type).text, "").text);
}

static Code print_definition(Scope *scope, const char *name, const char *parameters,
                             const char *result) {
    const char *dot = strchr(name, '.');
    FORMAT(scope->receiver, "%s", dot ? code_between(name, dot).text : "");
    expression_declare(scope->book, code_format("%s()", name).text);
    Code list = dot ? print_parameter(scope, scope->receiver) : (Code){""};
    if (phrasebook_find(scope->book, "has-methods"))
        list = (Code){""};
    for (const char *at = parameters; *at; at += strspn(at, ", ")) {
        const Code parameter = code_between(at, at + strcspn(at, ","));
        code_add_item(&list, print_parameter(scope, parameter.text).text);
        at += strlen(parameter.text);
    }
    return SAY(scope->book, code_format("%s def", expression_function_kind(name).text).text,
               expression_function_name(scope, name).text, list.text,
               SAY(scope->book, code_format("%s type", result).text, "").text);
}

// Each pattern's parts are expressions, and are its phrase's arguments. The first match is taken.
static const struct {
    const char *pattern, *phrase;
    bool declares; // its first part
} STATEMENTS[] = {
    {"if ?:", "if", false},
    {"elif ?:", "elif", false},
    {"else:", "else", false},
    {"while ?:", "while", false},
    {"for ? in ?:", "for-each", true},
    {"count ? to ?:", "count", true},
    {"backwards ? over ?:", "backwards", true},
    {"return", "leave", false},
    {"return ?", "return", false},
    {"var ? = ?", "var", true},
    {"var ?", "declare", true},
    {"let ? = ?", "=", false},
    {"? = ?", "=", false},
    {"? += ?", "+=", false},
    {"? -= ?", "-=", false},
    {"? *= ?", "*=", false},
    {"?", "call", false},
};

static Code print_simple(Scope *scope, const char *source, int depth) {
    Code parts[2] = {{""}, {""}};
    int form = 0;
    for (; !match(source, STATEMENTS[form].pattern, parts); form++)
        parts[0] = parts[1] = (Code){""};
    const Code second = *parts[1].text ? expression_print(scope, parts[1].text) : parts[1];
    Code first = parts[0];
    if (STATEMENTS[form].declares)
        first = declare_local(scope, first.text, depth + text_ends_with(source, ":"));
    else if (*first.text)
        first = expression_print(scope, first.text);
    return SAY_CODE(scope->book, STATEMENTS[form].phrase, first.text, second.text);
}

static Code print_statement(Scope *scope, const char *source, int depth) {
    while (scope->local_count > 0 && scope->locals[scope->local_count - 1].depth > depth)
        scope->local_count--;
    Code parts[3];
    if (match(source, "def ?(?):", parts))
        return print_definition(scope, parts[0].text, parts[1].text, "nothing");
    if (match(source, "def ?(?) -> ?:", parts))
        return print_definition(scope, parts[0].text, parts[1].text, parts[2].text);
    if (match(source, "if ?: ?", parts)) {
        const Code condition = expression_print(scope, parts[0].text);
        return SAY(scope->book, "short-if", condition.text,
                   print_simple(scope, parts[1].text, depth + 1).text);
    }
    if (!code_starts_with(source, "use "))
        return print_simple(scope, source, depth);
    declare_local(scope, "tuning", depth);
    return SAY(scope->book, code_format("use-%s", source + 4).text, scope->receiver);
}

static void write_at(Printer *printer, int depth, const char *code) {
    Code margin = code_format("%s", printer->margin);
    for (int i = 0; i < depth; i++)
        margin = code_format("%s%s", margin.text, SAY(printer->scope.book, "indent", "").text);
    phrasebook_write(printer->scope.book, printer->out, margin.text, code);
}

static void close_blocks(Printer *printer, int depth) {
    while (printer->open_blocks > depth)
        write_at(printer, --printer->open_blocks, SAY(printer->scope.book, "end", "").text);
}

static Code with_comment(Phrasebook *book, Code code, const Line *line) {
    if (!*line->comment.text)
        return code;
    if (*code.text)
        return SAY(book, "remark", code.text, line->comment.text);
    return SAY(book, line->depth == 0 ? "top comment" : "comment", line->comment.text);
}

static void write_line(Printer *printer, const Line *line) {
    Phrasebook *book = printer->scope.book;
    const char *statement = line->statement.text;
    const bool continues = code_starts_with(statement, "elif ") || strcmp(statement, "else:") == 0;
    close_blocks(printer, line->depth + continues);
    if (printer->gap_owed)
        write_at(printer, 0,
                 SAY(book, line->depth || *printer->margin ? "gap" : "top gap", "").text);
    printer->gap_owed = false;
    const Code code =
        *statement ? print_statement(&printer->scope, statement, line->depth) : (Code){""};
    write_at(printer, line->depth, with_comment(book, code, line).text);
    printer->open_blocks = line->depth + text_ends_with(statement, ":");
}

static const char *type_of_literal(const char *literal) {
    if (strcmp(literal, "true") == 0 || strcmp(literal, "false") == 0)
        return "bool";
    return strchr(literal, '.') ? "real" : "int";
}

static void write_field(Printer *printer, const Line *line, const char *name, const char *literal) {
    Phrasebook *book = printer->scope.book;
    expression_declare(book, code_format("%s.%s", printer->object.text, name).text);
    const Code type = SAY(book, code_format("%s type", type_of_literal(literal)).text, "");
    const Code field =
        SAY(book, "state", name, expression_print(&printer->scope, literal).text, type.text);
    phrasebook_write(book, printer->out, printer->margin, with_comment(book, field, line).text);
}

// Decides the test at the start of `condition` if it can, and then sets `rest` to what follows it.
static Branch decide(const char *condition, const SrParams *params, const char **rest) {
    const char *end = condition + strcspn(condition, " :");
    const SrParam *param = values_param_of(code_between(condition, end).text);
    if (!param || !param->choices)
        return BRANCH_OPEN;
    const int value = (int)sr_param_get(params, param);
    bool holds = value != 0;
    char sign = 0;
    char choice[32];
    int length = 0;
    if (sscanf(end, " %c= \"%31[a-z_]\"%n", &sign, choice, &length) == 2)
        holds = (strcmp(choice, param->choices[value]) == 0) == (sign == '=');
    *rest = end + length;
    return holds ? BRANCH_TAKEN : BRANCH_DROPPED;
}

// What is left of a statement, or "" if nothing is. `branch` is the one last begun at its depth.
static Code fix_statement(const char *statement, const SrParams *params, Branch *branch) {
    if (strcmp(statement, "else:") == 0 && *branch != BRANCH_OPEN) {
        *branch = *branch == BRANCH_TAKEN ? BRANCH_DROPPED : BRANCH_TAKEN;
        return (Code){""};
    }
    const char *rest = "";
    *branch =
        code_starts_with(statement, "if ") ? decide(statement + 3, params, &rest) : BRANCH_OPEN;
    if (*branch == BRANCH_TAKEN && code_starts_with(rest, " and ")) {
        *branch = BRANCH_OPEN;
        return code_format("if %s", rest + 5);
    }
    // With one branch left, a local's first value can be its declaration.
    if (code_starts_with(statement, "let "))
        return code_format("var %s", statement + 4);
    const bool only_declares = code_starts_with(statement, "var ") && !strchr(statement, '=');
    return code_format("%s", only_declares || *branch != BRANCH_OPEN ? "" : statement);
}

// Returns whether anything is left of the line.
static bool fix_line(Printer *printer, Line *line) {
    const int depth = line->depth;
    line->statement =
        fix_statement(line->statement.text, printer->fixed, &printer->branches[depth]);
    bool is_kept = *line->statement.text;
    for (int outer = 0; outer < depth; outer++) {
        line->depth -= printer->branches[outer] != BRANCH_OPEN;
        is_kept &= printer->branches[outer] != BRANCH_DROPPED;
    }
    return is_kept;
}

void printer_take_line(Printer *printer, const char *text) {
    Line line = read_line(text);
    Code parts[2];
    const bool is_field = match(line.statement.text, "field ? = ?", parts);
    if (line.depth >= MAX_DEPTH) {
        phrasebook_refuse(printer->scope.book, "blocks nest too deeply");
    } else if (is_field || printer->prints_fields) {
        if (is_field && printer->prints_fields)
            write_field(printer, &line, parts[0].text, parts[1].text);
    } else if (!printer->fixed || fix_line(printer, &line)) {
        if (*line.statement.text || *line.comment.text)
            write_line(printer, &line);
        else
            printer->gap_owed = true;
    }
}

void printer_finish(Printer *printer) {
    close_blocks(printer, 0);
}
