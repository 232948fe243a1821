// NOLINTBEGIN(misc-no-recursion): templates include one another
#include "export/printing.h"

#include "formats/value.h"

#include <stdlib.h>
#include <string.h>

static Code field_text(Template *template, const char *name) {
    const SrParam *param = sr_param_find(name + (*name == '~'));
    const char *phrase = phrasebook_find(&template->book, name);
    if (phrase) // as it is, since it may be the user's text
        return code_format("%s", phrase);
    if (param && *name == '~')
        return code_format("%s", value_text(param, sr_param_get(template->params, param)).text);
    if (param)
        return values_literal(&template->book, param, template->params);
    phrasebook_refuse(&template->book, "nothing is called '%s'", name);
    return (Code){""};
}

static Code with_fields(Template *template, const char *line) {
    Code code = {""};
    for (const char *field, *end; (field = strstr(line, "${")) && (end = strchr(field, '}'));
         line = end + 1)
        code = code_format("%s%s%s", code.text, code_between(line, field).text,
                           field_text(template, code_between(field + 2, end).text).text);
    if (strstr(line, "${"))
        phrasebook_refuse(&template->book, "${ has no }");
    if (strlen(code.text) + strlen(line) >= sizeof code.text - 1)
        phrasebook_refuse(&template->book, "the line is too long");
    return code_format("%s%s", code.text, line);
}

static bool holds(const Template *template, const char *test) {
    const bool negated = *test == '!';
    const char *equals = test + strcspn(test, "=");
    const Code name = code_between(test + negated, equals);
    const SrParam *param = sr_param_find(name.text);
    const char *phrase = phrasebook_find(&template->book, name.text);
    const double value = param ? sr_param_get(template->params, param) : phrase != NULL;
    if (!*equals)
        return (value != 0) != negated;
    const Code actual =
        code_format("|%s|", param ? value_text(param, value).text : (phrase ? phrase : ""));
    return (strstr(code_format("|%s|", equals + 1).text, actual.text) != NULL) != negated;
}

static void add_phrase(Template *template, const char *definition) {
    const char *arrow = strstr(definition, " => ");
    const Code key = code_between(definition, arrow ? arrow : definition + strlen(definition));
    phrasebook_set(&template->book, key.text, with_fields(template, arrow ? arrow + 4 : "").text);
}

static void write_values(Template *template, const char *margin, const char *words) {
    const Code phrase = code_between(words, words + strcspn(words, " "));
    for (const char *at = strchr(words, ' '); at; at = strchr(at + 1, ' '))
        values_write(&template->book, template->out, margin, phrase.text,
                     code_between(at + 1, at + 1 + strcspn(at + 1, " ")).text, template->params);
}

static void expand_file(Template *template, const char *name, const char *margin);

static void print_model(Template *template, const char *directive, const char *name,
                        const char *margin) {
    Printer printer = {.scope.book = &template->book,
                       .out = template->out,
                       .margin = margin,
                       .object = code_between(name, name + strcspn(name, "-.")),
                       .prints_fields = code_starts_with(directive, "@fields "),
                       .fixed =
                           code_starts_with(directive, "@print-fixed ") ? template->params : NULL};
    template->printer = &printer;
    expand_file(template, name, "");
    template->printer = NULL;
    printer_finish(&printer);
}

// Any other line that begins with @ is the language's own, as GDScript's @export is.
static void take_line(Template *template, const char *line, const char *outer_margin) {
    const char *text = line + strspn(line, " \t");
    const Code margin = code_format("%s%s", outer_margin, code_between(line, text).text);
    const char *rest = strchr(text, ' ') ? strchr(text, ' ') + 1 : "";
    if (code_starts_with(text, "@#"))
        return;
    if (code_starts_with(text, "@include "))
        expand_file(template, rest, margin.text);
    else if (code_starts_with(text, "@fields ") || code_starts_with(text, "@print ") ||
             code_starts_with(text, "@print-fixed "))
        print_model(template, text, rest, margin.text);
    else if (code_starts_with(text, "@table ") && template->check)
        check_write_table(&template->book, template->out, margin.text, rest, template->params,
                          template->check);
    else if (code_starts_with(text, "@say "))
        add_phrase(template, rest);
    else if (code_starts_with(text, "@each "))
        write_values(template, margin.text, rest);
    else if (template->printer)
        printer_take_line(template->printer,
                          code_format("%s%s", margin.text, with_fields(template, text).text).text);
    else
        text_printf(template->out, "%s%s\n", *text ? margin.text : "",
                    with_fields(template, text).text);
}

static void expand_file(Template *template, const char *name, const char *margin) {
    Phrasebook *book = &template->book;
    Text source = {0};
    const bool is_read = file_read(path_in(template->folders->assets, "export/%s", name).text, 1,
                                   &source, &book->fault);
    unsigned failed = 0; // a bit for each open @if, the innermost lowest, set while it is false
    int open = 0;
    const char *next = is_read ? source.data : "";
    for (int number = 1; *next && !*book->fault.message; number++) {
        const char *start = next;
        const Code line = code_between(start, start + text_line(start, &next));
        FORMAT(book->place, "%s:%d", name, number);
        if (code_starts_with(line.text, "@if ")) {
            failed = failed << 1 | !holds(template, line.text + 4);
            open++;
        } else if (strcmp(line.text, "@else") == 0) {
            failed ^= 1;
        } else if (strcmp(line.text, "@end") == 0) {
            failed >>= 1;
            open--;
        } else if (!failed) {
            take_line(template, line.text, margin);
        }
    }
    if (open != 0)
        phrasebook_refuse(book, "each @if needs one @end");
    text_free(&source);
}

bool template_expand(Template *template, const char *name, Error *error) {
    Phrasebook *book = &template->book;
    expand_file(template, name, "");
    expression_check_names(book);
    free(book->phrases);
    return !*book->fault.message || FAIL(error, "%s", book->fault.message);
}
// NOLINTEND(misc-no-recursion)
