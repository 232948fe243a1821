// How the files in assets/export become code. A template is an engine's glue, and prints the model,
// which is written once, in the language that its phrases describe. Private to this folder.
#pragma once

#include "base/file.h"
#include "formats/script.h"

// ---- phrases.c: how a language says each thing
//
// Templates fill a phrasebook with lines such as `@say while => while ($1) {`, so the printer knows
// no language. $1 to $9 are a phrase's arguments; $P1, $C1, $U1 and $L1 are one in PascalCase,
// camelCase, UPPER and lower case; and \n and \t are a new line and one more indent.

// A line or so of printed code.
typedef struct {
    char text[512];
} Code;

PRINTF_LIKE(1) Code code_format(const char *format, ...);
Code code_between(const char *start, const char *end);
bool code_starts_with(const char *text, const char *start);

// `style` is P, C, U or L, and `name` is in snake_case.
Code code_in_style(char style, const char *name);

// The first `word` that is in no brackets and no string, or NULL.
const char *code_find(const char *code, const char *word);

// Adds to a list that has commas between its items.
void code_add_item(Code *list, const char *item);

typedef struct {
    char key[64], format[320];
} Phrase;

// All zeros is empty.
typedef struct {
    Phrase *phrases;
    int count, capacity;
    char place[64]; // the file and line being read
    Error fault;    // the first, with its place; empty while there is none
} Phrasebook;

// Replaces any phrase with that key.
void phrasebook_set(Phrasebook *book, const char *key, const char *format);

// The format for exactly this key, or NULL.
const char *phrasebook_find(const Phrasebook *book, const char *key);

// Notes a fault. Reading stops after this line.
PRINTF_LIKE(2) void phrasebook_refuse(Phrasebook *book, const char *format, ...);

// A key goes from the particular to the general, and loses its first word until it is found:
// "private method def", "method def", "def". `arguments` ends with NULL. Where they `are_code`,
// each is bracketed if an operator beside it in the phrase would otherwise take it apart.
Code phrasebook_say(Phrasebook *book, const char *key, bool are_code, const char *const *arguments);
#define SAY(book, key, ...)                                                                        \
    phrasebook_say(book, key, false, (const char *const[]){__VA_ARGS__, NULL})
#define SAY_CODE(book, key, ...)                                                                   \
    phrasebook_say(book, key, true, (const char *const[]){__VA_ARGS__, NULL})

// Appends each line of `code` after `margin`. Empty code appends nothing.
void phrasebook_write(Phrasebook *book, Text *out, const char *margin, const char *code);

// ---- values.c: a tuning's values as code

// The model's name for a value: "max_speed" for player.max_speed, "jump_height" for jump.height.
Code values_name(const SrParam *param);

// The row for the model's "tuning.max_speed" or "tuning.jump_height", or NULL.
const SrParam *values_param_of(const char *name);

// A literal that every language reads as exactly this real: with a point, and with no exponent.
Code values_real(double value);

// Each in the language's own spelling: a round real may lose its ".0".
Code values_number(Phrasebook *book, const char *literal);
Code values_choice(Phrasebook *book, const SrParam *param, const char *choice);
Code values_literal(Phrasebook *book, const SrParam *param, const SrParams *params);

// Says "UNIT TYPE `phrase`", as in "px/t real setting", for each stored value in a section that has
// no "omit KEY" phrase. A derived value is said only if there is a phrase "KEY `phrase`".
// Arguments:
//   $1 the name    $2 the literal, in px and ticks    $3 the help    $4 the key    $5 the choices
//   $6 the value, $7 its least and $8 its most, in seconds, and in tiles given a phrase "in-tiles"
//   $9 the unit of $2
void values_write(Phrasebook *book, Text *out, const char *margin, const char *phrase,
                  const char *section, const SrParams *params);

// ---- expression.c: the model's expressions, which are written as in Python
//
// The order of operations is kept, so every language does the same arithmetic. A name is a local, a
// value of the tuning, one that has a phrase of its own ("pi local", "sqrt()"), or one that the
// export declares somewhere. A template declares what it writes by hand with `@say has NAME`.

enum { MAX_LOCALS = 32, MAX_DEPTH = 16 };

typedef struct {
    Phrasebook *book;
    char receiver[32]; // "player" within `def player.step`, and "" within a plain function
    struct {
        char name[32];
        int depth; // of the block that it belongs to
    } locals[MAX_LOCALS];
    int local_count;
} Scope;

Code expression_print(Scope *scope, const char *source);

// The printed name of "player.step" or of "_response". A name that begins with _ is private.
Code expression_function_name(Scope *scope, const char *name);

// "private method", "public function" and so on.
Code expression_function_kind(const char *name);

// Declares "player.x", "player.step()", "_response()" or "TRACE".
void expression_declare(Phrasebook *book, const char *name);

// Call last, since a name may be used before it is declared. Refuses one that never was.
void expression_check_names(Phrasebook *book);

// ---- printer.c: the model's statements, with four spaces to an indent and one to a line
//
//     field NAME = LITERAL                   a part of the state of the object that the file is
//     named for def OBJECT.NAME(a, b: int) -> real:    a method; a parameter is real unless it
//     says, or is
//                                            named after a kind of object
//     var NAME = X                           a local
//     var NAME, and then let NAME = X        one whose first value is given in each branch
//     use tuning                             lets a method read tuning.NAME
//     if X:, elif X:, else:, while X:        `if X: STATEMENT` may be one line
//     for A in LIST:, count A to N:, backwards A over LIST:
//     return X, A = X, A += X, A -= X, A *= X, f(X), # comment

typedef enum { BRANCH_OPEN, BRANCH_TAKEN, BRANCH_DROPPED } Branch;

// Fill in the first six members, give it each line, and finish.
typedef struct {
    Scope scope;
    Text *out;
    const char *margin;
    Code object;
    bool prints_fields; // and nothing else
    // If set, only the branches that this tuning's choices take are printed, which is how `--only
    // run` comes down to the article's few lines. That decides each `if` whose condition is, or
    // begins with, `tuning.SWITCH`, `tuning.NAME == "choice"` or `tuning.NAME != "choice"`.
    const SrParams *fixed;
    Branch branches[MAX_DEPTH]; // the one last begun at each depth
    int open_blocks;
    bool gap_owed;
} Printer;

void printer_take_line(Printer *printer, const char *text);
void printer_finish(Printer *printer);

// ---- check.c: the expected values in a --check program, from running the simulation itself

// Writes the rows of a table; assets/export/tables.template says what each holds.
void check_write_table(Phrasebook *book, Text *out, const char *margin, const char *name,
                       const SrParams *params, const Script *script);

// ---- template.c
//
//     ${NAME}                    a parameter's literal, or a phrase
//     ${~KEY}                    a parameter as a preset spells it, for a comment
//     @if TEST, @else, @end      TEST is NAME, NAME=a|b, or either after !
//     @say KEY => FORMAT         adds a phrase
//     @include FILE
//     @print FILE, @fields FILE  a part of the model, in the language
//     @print-fixed FILE          likewise, with only the branches in force
//     @each PHRASE SECTION...    a line for each value
//     @table NAME                a check's rows
//     @# a comment
//
// What a directive writes is indented as the directive is.

typedef struct {
    const Folders *folders;
    const SrParams *params;
    const Script *check; // the input of a check, or NULL
    Text *out;
    Phrasebook book;
    Printer *printer; // which takes the lines, while they are the model's
} Template;

// `name` is a path within assets/export. Frees the phrasebook.
bool template_expand(Template *template, const char *name, Error *error);

// ---- game_names.c. `path` is where the export is going, or NULL.

// Sets left, right, up, down and jump.
void describe_actions(Phrasebook *book, const char *path);

// Sets solids, platforms and about-objects.
void describe_objects(Phrasebook *book, const char *path, const Folders *folders,
                      const SrPlayerParams *body);
