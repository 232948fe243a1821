#include "export/export.h"

#include "base/random.h"
#include "export/printing.h"
#include "motion/scalar.h"

#include <sinerun/stick.h>

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

// Files in users' projects end with this, so neither it nor the hash ever changes.
#define SEAL_START " sinerun seal "
#define SEAL_FORMAT SEAL_START "%08" PRIx32 ": once edited, this file is never replaced."
#define BLANKS " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { LARGEST_EXPORT_MIB = 16, LONGEST_COMMENT_MARK = 2 };

// clang-format off
const EngineInfo ENGINES[ENGINE_COUNT] = {
    [ENGINE_GODOT] = {"godot", "Godot 4", "#", true,
        {"sinerun_run.gd", "sinerun_player.gd", "sinerun_mover.gd", "sinerun_spawner.gd", "sinerun_player.gd"}},
    [ENGINE_UNITY] = {"unity", "Unity", "//", true,
        {"SinerunRun.cs", "SinerunPlayer.cs", "SinerunMover.cs", "SinerunSpawner.cs", "SinerunPlayer.cs"}},
    [ENGINE_GML] = {"gml", "GameMaker", "//", false,
        {"sinerun_run.gml", "sinerun_player.gml", NULL, "sinerun_enemies.gml", "sinerun.gml"}},
    [ENGINE_LUA] = {"lua", "L\u00D6VE", "--", false,
        {"run.lua", "movement.lua", NULL, "movement.lua", "movement.lua"}},
    [ENGINE_GDSCRIPT] = {"gdscript", "GDScript module", "#", false,
        {"run.gd", "movement.gd", NULL, "movement.gd", "movement.gd"}},
    [ENGINE_C] = {"c", "C", "//", false,
        {"run.c", "movement.c", NULL, "movement.c", "movement.c"}},
};
// clang-format on

static const char *const PARTS[PART_COUNT] = {"run", "player", "mover", "enemy", "all"};

static uint32_t hash_lines(const char *start, const char *end) {
    uint64_t hash = 0;
    for (const char *next = start; next < end;) {
        const char *line = next;
        const size_t length = text_line(line, &next);
        for (size_t i = 0; i < length; i++)
            hash = hash_mix(hash, (unsigned char)line[i]);
        hash = hash_mix(hash, '\n');
    }
    return (uint32_t)hash;
}

BareName export_bare_name(const char *preset_name) {
    size_t length = strlen(preset_name);
    if (text_ends_with(preset_name, ", changed"))
        length -= strlen(", changed");
    else if (text_ends_with(preset_name, "*"))
        length--;
    BareName name;
    FORMAT(name.text, "%.*s", (int)length, preset_name);
    text_make_printable(name.text);
    return name;
}

// A hash, so that no name of the user's is put in code or in a path.
Path export_live_file(const char *preset_name) {
    const BareName name = export_bare_name(preset_name);
    return path_in(LIVE_FOLDER, "%08" PRIx32 ".txt",
                   hash_lines(name.text, name.text + strlen(name.text)));
}

static ExportPart part_of(const Export *request) {
    return request->part == PART_USUAL && ENGINES[request->engine].is_controller ? PART_PLAYER
                                                                                 : request->part;
}

// It must do as a C# class, a Lua module and a file on any system.
Path export_named_file(const Export *request) {
    static const char *const WORDS[PART_COUNT] = {"run", "player", "mover", "spawner", "movement"};
    BareName name = export_bare_name(request->preset_name);
    for (char *at = name.text; *at; at++)
        *at = isalnum((unsigned char)*at) ? (char)tolower((unsigned char)*at) : '_';
    const Code stem = code_format("%s%s_%s", isalpha((unsigned char)*name.text) ? "" : "sinerun_",
                                  name.text, WORDS[part_of(request)]);
    const Code styled = request->engine == ENGINE_UNITY ? code_in_style('P', stem.text) : stem;
    return path_in(styled.text, "%s", strchr(ENGINES[request->engine].files[0], '.'));
}

static SrParams as_exported(const SrParams *tuning, const EngineInfo *engine) {
    SrParams params = *tuning;
    params.stick.shape = sr_stick_shape(tuning);
    // The centre belongs to one pad, and a controller leaves directions to the engine's input map.
    params.stick.centre_x = params.stick.centre_y = 0;
    if (engine->is_controller)
        params.stick.invert_x = params.stick.invert_y = false;
    return params;
}

// An export that replaces another keeps the name that it gave itself, which in Unity is its
// class's.
static bool keeps_file_name(const Export *request) {
    if (!request->path)
        return false;
    const char *name = os_file_name(request->path);
    Text old = {0};
    Error unread;
    const bool keeps =
        strcmp(name, export_named_file(request).text) == 0 ||
        (text_ends_with(name, strchr(ENGINES[request->engine].files[0], '.')) &&
         os_is_file(request->path) && file_read(request->path, LARGEST_EXPORT_MIB, &old, &unread) &&
         strstr(old.data, code_format(" this as %s", name).text));
    text_free(&old);
    return keeps;
}

// Sets what the templates can ask about the request.
static void describe(Phrasebook *book, const Export *request, const Folders *folders) {

    const EngineInfo *engine = &ENGINES[request->engine];
    const char *file =
        keeps_file_name(request) ? os_file_name(request->path) : engine->files[request->part];
    phrasebook_set(book, "target", engine->name);
    phrasebook_set(book, "only",
                   PARTS[request->part == PART_MOVER ? PART_PLAYER : part_of(request)]);
    phrasebook_set(book, "live-file", export_live_file(request->preset_name).text);
    phrasebook_set(book, "file", file);
    phrasebook_set(book, "stem", code_between(file, strchr(file, '.')).text);
    phrasebook_set(book, "//", engine->comment);

    // With no line break in it, and never last on its line, the name cannot leave its comment.
    char name[128];
    FORMAT(name, "%s", request->preset_name);
    text_make_printable(name);
    phrasebook_set(book, "preset", code_format("\"%s\"", name).text);

    if (request->engine == ENGINE_GODOT)
        describe_actions(book, request->path);
    if (request->engine == ENGINE_GML)
        describe_objects(book, request->path, folders, &request->params->player);
    if (request->part == PART_MOVER)
        phrasebook_set(book, "mover", "");
    if (engine->is_controller)
        phrasebook_set(book, "controller", "");
    if (request->params->stick.invert_x || request->params->stick.invert_y)
        phrasebook_set(book, "inverted", "");
    if (request->check) {
        phrasebook_set(book, "check", "");
        phrasebook_set(book, "check-header", trace_header(request->check->vertical));
        phrasebook_set(book, "check-columns", request->check->vertical ? "6" : "3");
    }
}

bool export_write(Text *out, const Export *request, const Folders *folders, Error *error) {
    if (request->check && request->check->ticks > MAX_CHECK_TICKS)
        return FAIL(error, "a check takes at most %d ticks of input", MAX_CHECK_TICKS);
    if (request->check && request->part == PART_RUN)
        return FAIL(error, "the run alone has no check; the player's covers it");
    const EngineInfo *engine = &ENGINES[request->engine];
    if (request->part == PART_MOVER && !engine->is_controller)
        return FAIL(error,
                    "only godot and unity have a mover; with %s, --only player leaves the "
                    "collisions to you",
                    engine->name);
    if (request->check && request->part == PART_MOVER)
        return FAIL(error, "the mover has no check; the player's covers it");
    const SrParams params = as_exported(request->params, engine);
    Template template = {folders, &params, request->check, .out = out};
    describe(&template.book, request, folders);
    const Code file =
        code_format("%s%s.template", engine->name, request->part == PART_RUN ? "-run" : "");
    if (!template_expand(&template, file.text, error))
        return false;
    text_printf(out, "%s" SEAL_FORMAT "\n", engine->comment,
                hash_lines(out->data, out->data + out->length));
    return true;
}

static bool seal_holds(const char *start, const char *end) {
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    const char *last_line = end;
    while (last_line > start && last_line[-1] != '\n' && last_line[-1] != '\r')
        last_line--;

    char seal[96];
    FORMAT(seal, SEAL_FORMAT, hash_lines(start, last_line));
    const size_t mark = strspn(last_line, "#/-");
    return mark <= LONGEST_COMMENT_MARK && (size_t)(end - last_line) == mark + strlen(seal) &&
           strncmp(last_line + mark, seal, strlen(seal)) == 0;
}

// An export is known by what it is made of, since 1.1's seals say no more than that it is one.
// `start` is its first line, and `code` is all that follows the preset's name.
static Engine engine_of(const char *start, const char *code) {
    if (code_starts_with(start, "extends "))
        return ENGINE_GODOT;
    if (*start != '/')
        return *start == '#' ? ENGINE_GDSCRIPT : ENGINE_LUA;
    if (strstr(code, "using System;"))
        return ENGINE_UNITY;
    return strstr(code, "#include <") ? ENGINE_C : ENGINE_GML;
}

static ExportPart part_in(const char *code) {
    const bool has_player = strstr(code, "eadzone");
    if (strstr(code, "mplitude"))
        return has_player ? PART_USUAL : PART_ENEMY;
    if (strstr(code, "Node named Mover") || strstr(code, "Mover : MonoBehaviour"))
        return PART_MOVER;
    return has_player ? PART_PLAYER : PART_RUN;
}

bool export_identify(const Text *file, ExportIdentity *identity) {
    const char *name = file->length > 0 ? strstr(file->data, "sinerun preset \"") : NULL;
    if (!name || !strstr(name, SEAL_START))
        return false;
    name = strchr(name, '"') + 1;
    const char *code = name + strcspn(name, "\r\n");
    while (code > name && *code != '"')
        code--;
    const char *start =
        file->data + (code_starts_with(file->data, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
    *identity = (ExportIdentity){.engine = engine_of(start, code),
                                 .part = part_in(code),
                                 .is_check = strstr(code, "sinerun check: "),
                                 .is_edited = strlen(file->data) != file->length ||
                                              !seal_holds(start, file->data + file->length)};
    FORMAT(identity->tuning, "%s", export_bare_name(code_between(name, code).text).text);
    return true;
}

void export_read_steps(const char *code, ExportSteps *steps) {
    *steps = (ExportSteps){0};
    const char *next = strstr(code, "Save this as ");
    next = next ? next : strstr(code, ": paste it into");
    if (next)
        text_line(next, &next);
    for (int paragraph = 0; next && strspn(next, "#/") > 0;) {
        const char *line = next + strspn(next, "#/");
        const int length = (int)text_line(line, &next);
        const int indent = (int)strspn(line, " ");
        const ExportSteps before = *steps;
        if (length == 0 ? paragraph++ > 0 || !*steps->words : (indent > 1) != (paragraph > 0))
            break;
        if (paragraph == 0)
            FORMAT(steps->words, "%s%s%.*s", before.words, *before.words ? " " : "",
                   length - indent, line + indent);
        else if (length > 0)
            FORMAT(steps->lines, "%s%.*s\n", before.lines, length - indent, line + indent);
    }
}

// As GameMaker makes a Script: an empty function, which older versions put under two comments.
static bool is_new_script(const char *text) {
    static const char *const PIECES[] = {
        "// Script assets have changed for v2.3.0 see",
        "// https://help.yoyogames.com/hc/en-us/articles/360005277377 for more information",
        "function sinerun()", "{", "}"};
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        text += strspn(text, BLANKS);
        text += code_starts_with(text, PIECES[i]) ? strlen(PIECES[i]) : 0;
    }
    return !text[strspn(text, BLANKS)];
}

static Code command_for(const ExportIdentity *identity) {
    const bool is_whole = identity->part == PART_USUAL;
    return code_format("export %s%s%s%s", ENGINES[identity->engine].name,
                       is_whole ? "" : " --only ", is_whole ? "" : PARTS[identity->part],
                       identity->is_check ? " --check" : "");
}

static bool check_replaceable(const char *path, const Text *old, const Text *code, Error *error) {
    ExportIdentity was = {0};
    ExportIdentity will_be = {0};
    const size_t mark = code_starts_with(old->data, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    if (mark + strspn(old->data + mark, BLANKS) == old->length ||
        (text_ends_with(path, ".gml") && strlen(old->data) == old->length &&
         is_new_script(old->data + mark)))
        return true;
    if (!export_identify(old, &was))
        return FAIL(error, "%s is not an export of sinerun's, so it was left as it is", path);
    if (was.is_edited)
        return FAIL(error, "%s was edited, so it was left as it is; move it away to export there",
                    path);
    export_identify(code, &will_be);
    return strcmp(command_for(&was).text, command_for(&will_be).text) == 0 ||
           FAIL(error, "%s is from '%s', not '%s', so it was left as it is; choose another name",
                path, command_for(&was).text, command_for(&will_be).text);
}

bool export_save(const char *path, const Text *code, Error *error) {
    Text old = {0};
    const bool may = !os_is_file(path) || (file_read(path, LARGEST_EXPORT_MIB, &old, error) &&
                                           check_replaceable(path, &old, code, error));
    text_free(&old);
    return may && os_replace(path, code->data, code->length, error);
}
