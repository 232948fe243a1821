// The lines of a replay that hold its level, so that it needs no map, preset or asset.
#include "formats/replay_file.h"

#include "formats/arena_file.h"
#include "formats/value.h"
#include "motion/scalar.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { MAX_FIRST_WAVE = 100000 };
enum { HEX_PER_LINE = 128, MOST_NUMBERS = 4, PACKED_LIMIT_MIB = 256, MAX_MARKS = 10000000 };

typedef enum {
    LINE_TILE,
    LINE_EXTENT,
    LINE_START,
    LINE_RESUME,
    LINE_SPAWNER,
    LINE_GOAL,
    LINE_RUNE,
    LINE_SIGN,
    LINE_OUTLINE,
    LINE_EMITTER,
    LINE_ZONE,
    LINE_PATTERN,
    LINE_LAIR,
    LINE_GORGON,
    LINE_SWAY,
    LINE_PANE,
    LINE_HIT,
    LINE_ASSIST,
    LINE_FIRST_WAVE,
    LINE_BLOCKS,
    LINE_KINDS,
} LineKind;

// The lines that are a word and some numbers.
static const struct {
    const char *word;
    int numbers;
} LINES[LINE_KINDS] = {
    [LINE_TILE] = {"tile", 2},       [LINE_EXTENT] = {"extent", 4},
    [LINE_START] = {"start", 2},     [LINE_RESUME] = {"resume", 2},
    [LINE_SPAWNER] = {"spawner", 2}, [LINE_GOAL] = {"goal", 4},
    [LINE_RUNE] = {"rune", 4},       [LINE_SIGN] = {"sign", 4},
    [LINE_OUTLINE] = {"outline", 4}, [LINE_EMITTER] = {"emitter", 3},
    [LINE_BLOCKS] = {"blocks", 1},   [LINE_ZONE] = {"zone", 4},
    [LINE_PATTERN] = {"pattern", 1}, [LINE_LAIR] = {"lair", 3},
    [LINE_GORGON] = {"gorgon", 4},   [LINE_FIRST_WAVE] = {"first_wave", 1},
    [LINE_SWAY] = {"sway", 1},       [LINE_PANE] = {"pane", 4},
    [LINE_HIT] = {"hit", 1},         [LINE_ASSIST] = {"assist", 2},
};

static void write_line(Text *out, LineKind kind, const double *numbers, const char *text) {
    text_printf(out, "%s", LINES[kind].word);
    for (int i = 0; i < LINES[kind].numbers; i++)
        text_printf(out, " %s", number_exact(numbers[i]).text);
    text_printf(out, "%s%s\n", *text ? " " : "", text);
}

static void write_number(Text *out, LineKind kind, int number) {
    write_line(out, kind, (const double[MOST_NUMBERS]){number}, "");
}

static void write_point(Text *out, LineKind kind, SrVec point) {
    write_line(out, kind, (const double[MOST_NUMBERS]){point.x, point.y}, "");
}

static void write_box(Text *out, LineKind kind, SrRect box, const char *text) {
    write_line(out, kind, (const double[]){box.left, box.top, box.right, box.bottom}, text);
}

static void write_ini(Text *out, const char *word, void (*write)(Text *, const Level *),
                      const Level *level) {
    Text ini = {0};
    write(&ini, level);
    for (const char *next = ini.length ? ini.data : ""; *next;) {
        const char *line = next;
        const int length = (int)text_line(line, &next);
        text_printf(out, "%s %.*s\n", word, length, line);
    }
    text_free(&ini);
}

static void write_stage(Text *out, const Stage *stage) {
    write_box(out, LINE_EXTENT, stage->extent, "");
    write_number(out, LINE_BLOCKS, stage->block_count);
    Text hex = {0};
    blocks_pack(&hex, stage);
    for (size_t at = 0; at < hex.length; at += HEX_PER_LINE) {
        text_printf(out, "packed ");
        text_append(out, hex.data + at,
                    hex.length - at < HEX_PER_LINE ? hex.length - at : HEX_PER_LINE);
        text_printf(out, "\n");
    }
    text_free(&hex);
}

static void write_castle(Text *out, const Level *level) {
    const Lair *lair = &level->lair;
    for (int i = 0; i < level->rune_count; i++) {
        write_box(out, LINE_RUNE, level->runes[i], "");
        if (i < MAX_CASTLE_RUNES && lair->rune_patterns[i] != 0)
            write_number(out, LINE_PATTERN, lair->rune_patterns[i]);
    }
    for (int i = 0; i < level->pane_count; i++)
        write_box(out, LINE_PANE, level->panes[i], "");
    if (level->hit_ticks)
        write_number(out, LINE_HIT, level->hit_ticks);
    if (lair->sway != 0)
        write_point(out, LINE_SWAY, (SrVec){.x = lair->sway});
    if (lair->attack_ticks == 0)
        return;
    write_line(
        out, LINE_LAIR,
        (const double[MOST_NUMBERS]){lair->pattern_count, lair->attack_ticks, lair->rest_ticks},
        "");
    write_box(out, LINE_GORGON, lair->gorgon, "");
}

static void write_map(Text *out, const Level *level) {
    char name[LEVEL_NAME_SIZE];
    FORMAT(name, "%s", level->name);
    text_make_printable(name);
    text_printf(out, "level %s\n", name);
    write_point(out, LINE_TILE, level->tile);
    write_stage(out, &level->stage);
    write_point(out, LINE_START, level->start);
    for (int i = 0; i < level->goal_count; i++)
        write_box(out, LINE_GOAL, level->goals[i], "");
    write_castle(out, level);
    for (int i = 0; i < level->sign_count; i++)
        write_box(out, LINE_SIGN, level->signs[i].box, level->signs[i].text);
}

static void write_emitter(Text *out, const Emitter *emitter) {
    write_line(out, LINE_EMITTER,
               (const double[MOST_NUMBERS]){emitter->at.x, emitter->at.y, emitter->wave}, "");
    if (emitter_has_zone(emitter))
        write_box(out, LINE_ZONE, emitter->zone, "");
    for (int i = 0; i < emitter->override_count; i++) {
        const Override *it = &emitter->overrides[i];
        text_printf(out, "emits %s=%s\n", it->param->key, value_text(it->param, it->value).text);
    }
}

void replay_level_write(Text *out, const Level *level) {
    write_ini(out, "arena", arena_write, level);
    write_ini(out, "waves", waves_write, level);
    if (level->waves_id)
        text_printf(out, "waves_id %08" PRIx32 "\n", level->waves_id);
    if (level->slowed || level->harmless)
        write_point(out, LINE_ASSIST, (SrVec){level->slowed, level->harmless});
    if (level->first_wave)
        write_number(out, LINE_FIRST_WAVE, level->first_wave);
    if (level->stage.bounded && level->arena.count == 0)
        write_map(out, level);
    if (level->resumes)
        write_point(out, LINE_RESUME, level->resume_at);
    if (level->has_spawner)
        write_point(out, LINE_SPAWNER, level->spawner_corner);
    for (int i = 0; i < level->emitter_count; i++)
        write_emitter(out, &level->emitters[i]);
}

static bool is_whole(double value, int max) {
    return value >= 0 && value <= max && value == floor(value);
}

// It belongs to the rune before it.
static bool take_pattern(Level *level, double pattern) {
    if (!is_whole(pattern, MAX_WAVES) || level->rune_count == 0 ||
        level->rune_count > MAX_CASTLE_RUNES)
        return false;
    level->lair.rune_patterns[level->rune_count - 1] = (uint8_t)pattern;
    return true;
}

static bool take_numbers(LevelReader *reader, LineKind kind, const double *numbers,
                         const char *text) {
    Level *level = reader->level;
    const SrVec point = {numbers[0], numbers[1]};
    const SrRect box = {numbers[0], numbers[1], numbers[2], numbers[3]};
    switch (kind) {
    case LINE_TILE: level->tile = point; break;
    case LINE_EXTENT:
        stage_start(&level->stage, box);
        return box.left <= box.right && box.top <= box.bottom;
    case LINE_START: level->start = point; break;
    case LINE_RESUME:
        level->resumes = true;
        level->resume_at = point;
        break;
    case LINE_SPAWNER:
        level->has_spawner = true;
        level->spawner_corner = point;
        break;
    case LINE_GOAL: level_add_goal(level, box); break;
    case LINE_RUNE: level_add_rune(level, box); break;
    case LINE_SIGN: level_add_sign(level, box, text); break;
    case LINE_OUTLINE: break; // format 2 drew the shapes that it left out
    case LINE_EMITTER:
        return is_whole(numbers[2], MAX_WAVES) &&
               level_add_emitter(level, &(Emitter){.at = point, .wave = (int)numbers[2]});
    case LINE_ZONE:
        if (level->emitter_count > 0)
            level->emitters[level->emitter_count - 1].zone = box;
        return level->emitter_count > 0;
    case LINE_PATTERN: return take_pattern(level, numbers[0]);
    case LINE_LAIR:
        level->lair.pattern_count = (int)numbers[0];
        level->lair.attack_ticks = (int)numbers[1];
        level->lair.rest_ticks = (int)numbers[2];
        return is_whole(numbers[0], MAX_WAVES) && numbers[1] >= 1 && numbers[2] >= 0;
    case LINE_GORGON: level->lair.gorgon = box; break;
    case LINE_SWAY: level->lair.sway = numbers[0]; break;
    case LINE_PANE:
        if (level->pane_count == MAX_PANES)
            return false;
        level->panes[level->pane_count++] = box;
        break;
    case LINE_HIT: level->hit_ticks = (int)numbers[0]; return is_whole(numbers[0], MOST_HIT_TICKS);
    case LINE_ASSIST:
        level->slowed = numbers[0] != 0;
        level->harmless = numbers[1] != 0;
        break;
    case LINE_FIRST_WAVE:
        level->first_wave = (int)numbers[0];
        return is_whole(numbers[0], MAX_FIRST_WAVE);
    case LINE_BLOCKS:
        reader->block_count = (int)numbers[0];
        return is_whole(numbers[0], MAX_REPLAY_BLOCKS);
    case LINE_KINDS: break;
    }
    const int marks = level->goal_count + level->rune_count + level->sign_count;
    return marks <= MAX_MARKS;
}

static bool take_line(LevelReader *reader, LineKind kind, char *rest, Error *error) {
    double numbers[MOST_NUMBERS] = {0};
    bool ok = true;
    for (int i = 0; ok && i < LINES[kind].numbers; i++) {
        const char *start = rest;
        numbers[i] = strtod(start, &rest);
        ok = rest != start && fabs(numbers[i]) <= STAGE_FURTHEST;
    }
    ok =
        ok && (!*rest || kind == LINE_SIGN) && take_numbers(reader, kind, numbers, text_trim(rest));
    return ok || FAIL(error, "corrupt: the level's %s is not as it should be", LINES[kind].word);
}

static bool take_override(Level *level, char *assignment, Error *error) {
    char *equals = strchr(assignment, '=');
    if (!equals || level->emitter_count == 0)
        return FAIL(error, "corrupt: expected an emitter and then its key=value");
    *equals = '\0';
    const SrParam *param = value_find(assignment, error);
    double value = 0;
    if (!param || !value_parse(param, equals + 1, &value, error))
        return false;
    if (!emitter_can_set(param))
        return FAIL(error, "corrupt: an emitter has no %s", param->key);
    emitter_set(&level->emitters[level->emitter_count - 1], param, value);
    return true;
}

static bool gather(Text *text, const char *part, const char *ending, int limit_mib, Error *error) {
    text_printf(text, "%s%s", part, ending);
    return text->length <= (size_t)limit_mib * MEBIBYTE ||
           FAIL(error, "the level is larger than the limit of %d MiB", limit_mib);
}

bool replay_level_take(LevelReader *reader, const char *word, char *rest, Error *error) {
    Level *level = reader->level;
    for (int kind = 0; kind < LINE_KINDS; kind++)
        if (strcmp(word, LINES[kind].word) == 0)
            return take_line(reader, (LineKind)kind, rest, error);
    if (strcmp(word, "arena") == 0)
        return gather(&reader->arena, rest, "\n", 1, error);
    if (strcmp(word, "waves") == 0)
        return gather(&reader->waves, rest, "\n", 1, error);
    if (strcmp(word, "packed") == 0)
        return gather(&reader->packed, rest, "", PACKED_LIMIT_MIB, error);
    if (strcmp(word, "emits") == 0)
        return take_override(level, rest, error);
    if (strcmp(word, "waves_id") == 0) {
        level->waves_id = (uint32_t)strtoul(rest, NULL, 16);
    } else if (strcmp(word, "level") == 0) {
        FORMAT(level->name, "%s", rest);
        text_make_printable(level->name);
    } else {
        return FAIL(error, "corrupt: '%.40s' is no part of a replay", word);
    }
    return true;
}

bool replay_level_finish(LevelReader *reader, Mode mode, Error *error) {
    Level *level = reader->level;
    if (mode == MODE_CASTLE && level->rune_count > MAX_CASTLE_RUNES)
        return FAIL(error, "more than the limit of %d runes", MAX_CASTLE_RUNES);
    if (mode == MODE_ARENA)
        return arena_parse(level, "its arena", &reader->arena, error) &&
               waves_parse(level, "its waves", &reader->waves, NULL, error);
    if (!level->stage.bounded)
        return reader->packed.length == 0 || FAIL(error, "the level has no extent");
    if (!blocks_unpack(&level->stage, reader->block_count, &reader->packed, error))
        return false;
    stage_finish(&level->stage);
    return true;
}

void replay_level_free(LevelReader *reader) {
    text_free(&reader->arena);
    text_free(&reader->waves);
    text_free(&reader->packed);
}
