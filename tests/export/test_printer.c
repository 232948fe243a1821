// The printer, on small models of its own, with the real phrases.
#include "export/printing.h"
#include "support/check.h"

#include <string.h>

// `body` is within a function of a, b and c. Gives the code, or else the error.
static Code printed(const char *language, const char *body) {
    static const char *const PHRASES[] = {"common", "braces", "lua", "gml", "gdscript", "csharp"};
    Folders folders = scratch_folders();
    os_make_folder(path_in(folders.user, "export").text);
    for (int i = 0; i < COUNT_OF(PHRASES); i++) {
        Text phrases = read_file(path_in(folders.assets, "export/%s.phrases", PHRASES[i]).text);
        write_file(path_in(folders.user, "export/%s.phrases", PHRASES[i]).text, phrases.data);
        text_free(&phrases);
    }
    write_user_file(
        &folders, "export/try.template",
        code_format("@say // => //\n@include %s.phrases\n@fields thing.model\n@print thing.model\n",
                    language)
            .text);
    write_user_file(
        &folders, "export/thing.model",
        "field x = 0.0\ndef thing.f(a, b, c):\n    use tuning\n    @include body.model\n");
    write_user_file(&folders, "export/body.model", code_format("@# a comment\n%s\n", body).text);
    FORMAT(folders.assets, "%s", folders.user);
    const SrParams params = sr_params_default();
    Text code = {0};
    Error error;
    const bool ok =
        template_expand(&(Template){&folders, &params, .out = &code}, "try.template", &error);
    const Code result = code_format("%s", ok ? code.data : error.message);
    text_free(&code);
    return result;
}

TEST(what_a_phrase_would_take_apart_is_bracketed_and_nothing_else) {
    static const char *const CASES[][3] = {
        {"lua", "a -= b + c", "a = a - (b + c)\n"},
        {"lua", "a += b + c", "a = a + (b + c)\n"}, // which rounds differently without
        {"lua", "a *= b / c", "a = a * (b / c)\n"},
        {"lua", "a -= b * c", "a = a - b * c\n"},
        {"lua", "a = b - c - a * -b", "a = b - c - a * -b\n"},
        {"lua", "a = - -b", "a = -(-b)\n"}, // not a comment
        {"lua", "a = false if c else true", "a = c and false or not c and true\n"},
        {"lua", "a = 1 if b or c else 2", "a = (b or c) and 1 or 2\n"},
        {"lua", "a += 1 if b else 2", "a = a + (b and 1 or 2)\n"},
        {"lua", "a = not b == c", "a = not (b == c)\n"},
        {"lua", "a = b[0] + length(c)", "a = b[1] + #c\n"},
        {"lua", "for box in b:\n    a = c - box.right", "a = c - (box.x + box.w)\n"},
        {"gml", "a = not b < c", "_a = !sr_less(_b, _c);\n"},
        {"gml", "a = not b == 1 and c", "_a = !(_b == 1) && _c;\n"},
        {"gml", "a = c * fmod(a + b, c * 2.0)", "_a = _c * ((_a + _b) % (_c * 2));\n"},
        {"csharp", "a = whole(b + c)", "a = (int)(b + c);\n"},
        {"gdscript", "a = length(b if a else c)", "a = (b if a else c).size()\n"},
        {"gdscript", "a = 1 if a else 2 if b else 3", "a = 1 if a else (2 if b else 3)\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(printed(CASES[i][0], CASES[i][1]).text, CASES[i][2]);
}

TEST(what_is_not_known_is_refused_by_file_and_line) {
    static const char *const CASES[][2] = {
        {"a = tuning.max_sped", "body.model:2: nothing is called 'tuning.max_sped'"},
        {"a = tuning.friction", "body.model:2: nothing is called 'tuning.friction'"},
        {"a = tuning.spawn_x", "body.model:2: nothing is called 'tuning.spawn_x'"},
        {"a = 1\nb = d", "body.model:3: nothing is called 'd'"},
        {"var d = d", "body.model:2: nothing is called 'd'"},
        {"if a:\n    var d = 1\nb = d", "body.model:4: nothing is called 'd'"},
        {"count d to a:\n    b = d\nb = d", "body.model:4: nothing is called 'd'"},
        {"thing.y = 1\na = 1", "body.model:2: nothing is called 'thing.y'"},
        {"a = b.x + b.y", "body.model:2: nothing is called 'b.y'"},
        {"a = tan(b)", "body.model:2: nothing is called 'tan()'"},
        {"thing.g()", "body.model:2: nothing is called 'thing.g()'"},
        {"a = TRACE", "body.model:2: nothing is called 'TRACE'"},
        {"a = b ** 2", "body.model:2: no operator is called '**'"},
        {"a /= 2", "body.model:2: no operator is called '/='"},
        {"a = b && c", "body.model:2: no operator is called '&&'"},
        {"a = a < b < c", "body.model:2: no operator is called '<'"},
        {"a = (b + c", "body.model:2: ')' is missing"},
        {"a = b if c", "body.model:2: 'else' is missing"},
        {"a = b +", "body.model:2: a value is missing"},
        {"a = b[c]", "body.model:2: an index is one digit"},
        {"a = tuning.model == \"sin\"", "body.model:2: \"sin\" is not a choice of player.model"},
        {"a = ${jump.hieght}", "body.model:2: nothing is called 'jump.hieght'"},
        {"@if check", "each @if needs one @end"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(printed("lua", CASES[i][0]).text, CASES[i][1]);
}

RUN_TESTS(CASE(what_a_phrase_would_take_apart_is_bracketed_and_nothing_else),
          CASE(what_is_not_known_is_refused_by_file_and_line))
