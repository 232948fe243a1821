#include "formats/replay_file.h"

#include "base/os.h"
#include "formats/value.h"
#include "motion/scalar.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#define SIGNATURE "sinerun replay "
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
enum { VERSION = 3, LINE_SIZE = 512, MAX_EDITS = 4000000 };

static const char *const MODE_NAMES[] = {
    [MODE_ARENA] = "play", [MODE_LAB] = "lab", [MODE_CASTLE] = "castle"};

// What format 1 had no parameters for, whatever their defaults may come to be.
static const char *const FORMAT_1_VALUES[] = {
    "player.width=10",  "player.height=22", "jump.fall=1",  "jump.cut=3",
    "jump.air_jumps=0", "spawn.delay=0",    "spawn.spin=0", "spawn.spread=80",
    "stick.centre_x=0", "stick.centre_y=0",
};

static void write_tick(Text *out, const ReplayTick *tick) {
    char line[4 * NUMBER_SIZE];
    char *end = line;
    const double fields[] = {tick->input.stick_x, tick->input.stick_y, tick->input.buttons};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        end = number_write(end, fields[i]);
        *end++ = ' ';
    }
    for (int shift = 28; shift >= 0; shift -= 4)
        *end++ = "0123456789abcdef"[tick->hash >> shift & 15];
    *end++ = '\n';
    text_append(out, line, (size_t)(end - line));
}

bool replay_save(const Replay *replay, const char *path, Error *error) {
    Text out = {0};
    text_printf(&out, SIGNATURE "%d\nmode %s\nseed %" PRIu32 "\n", VERSION,
                MODE_NAMES[replay->mode], replay->seed);
    if (replay->level.stage.rules != RULES_NOW)
        text_printf(&out, "rules %d\n", (int)replay->level.stage.rules);
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (!param->read)
            text_printf(&out, "set %s=%s\n", param->key,
                        value_text(param, sr_param_get(&replay->initial, param)).text);
    replay_level_write(&out, &replay->level);
    for (int tick = 1, next = 0; tick <= replay->tick_count; tick++) {
        for (; next < replay->edit_count && replay->edits[next].tick == tick; next++) {
            const Edit *edit = &replay->edits[next];
            text_printf(&out, "edit %d %s=%s\n", tick, edit->param->key,
                        value_text(edit->param, edit->value).text);
        }
        write_tick(&out, &replay->ticks[tick - 1]);
    }
    text_printf(&out, "end %d\n", replay->tick_count);
    const bool saved = os_replace(path, out.data, out.length, error);
    text_free(&out);
    return saved;
}

static bool next_integer(char **text, int base, long long min, long long max, long long *value) {
    const char *start = *text;
    *value = strtoll(start, text, base);
    return *text != start && *value >= min && *value <= max;
}

static bool read_tick(Replay *replay, char *line, Error *error) {
    long long x = 0, y = 0, buttons = 0, hash = 0;
    if (!next_integer(&line, 10, INT16_MIN, INT16_MAX, &x) ||
        !next_integer(&line, 10, INT16_MIN, INT16_MAX, &y) ||
        !next_integer(&line, 10, 0, BUTTONS_ALL, &buttons) ||
        !next_integer(&line, 16, 0, UINT32_MAX, &hash) || *line)
        return FAIL(error, "corrupt: expected a tick's stick, buttons and hash");
    if (replay->tick_count == MAX_REPLAY_TICKS)
        return FAIL(error, "longer than the limit of 24 hours");
    replay_add_tick(replay,
                    (ReplayTick){{(int16_t)x, (int16_t)y, (uint8_t)buttons}, (uint32_t)hash});
    return true;
}

static bool read_edit(Replay *replay, char *line, Error *error) {
    long long tick = 0;
    char *equals = strchr(line, '=');
    if (!next_integer(&line, 10, replay->tick_count + 1, replay->tick_count + 1, &tick) || !equals)
        return FAIL(error, "corrupt: expected an edit at tick %d", replay->tick_count + 1);
    if (replay->edit_count == MAX_EDITS)
        return FAIL(error, "more than the limit of %d edits", MAX_EDITS);
    *equals = '\0';
    const SrParam *param = value_find(text_trim(line), error);
    double value = 0;
    if (!param || !value_parse(param, equals + 1, &value, error))
        return false;
    replay_add_edit(replay, param, value);
    return true;
}

typedef struct {
    Replay *replay;
    LevelReader level;
    Rules rules;
    bool ended;
} Reading;

static char *after(char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

static bool read_mode(Replay *replay, const char *name, Error *error) {
    for (int mode = 0; mode < COUNT_OF(MODE_NAMES); mode++)
        if (strcmp(name, MODE_NAMES[mode]) == 0) {
            replay->mode = (Mode)mode;
            return true;
        }
    return FAIL(error, "corrupt: there is no mode '%.40s'", name);
}

static bool read_header(Reading *reading, char *line, Error *error) {
    Replay *replay = reading->replay;
    char *rest = line + strcspn(line, " ");
    if (*rest)
        *rest++ = '\0';
    if (strcmp(line, "set") == 0)
        return value_assign(&replay->initial, rest, error);
    if (strcmp(line, "mode") == 0)
        return read_mode(replay, rest, error);
    if (strcmp(line, "rules") == 0 && (strcmp(rest, "1") == 0 || strcmp(rest, "2") == 0)) {
        reading->rules = *rest == '1' ? RULES_1 : RULES_2;
        return true;
    }
    if (strcmp(line, "seed") != 0)
        return replay_level_take(&reading->level, line, rest, error);
    long long seed = 0;
    if (!next_integer(&rest, 10, 0, UINT32_MAX, &seed) || *rest)
        return FAIL(error, "corrupt: expected a seed");
    replay->seed = (uint32_t)seed;
    return true;
}

static char *after_signature(char *line) {
    char *unmarked = after(line, BYTE_ORDER_MARK);
    return after(unmarked ? unmarked : line, SIGNATURE);
}

static bool read_signature(Reading *reading, char *line, Error *error) {
    if (after(line, "\xFF\xFE") || after(line, "\xFE\xFF"))
        return FAIL(error, "UTF-16 text; save the file as UTF-8");
    long long version = 0;
    char *rest = after_signature(line);
    if (!rest || !next_integer(&rest, 10, 1, INT32_MAX, &version))
        return FAIL(error, "not a sinerun replay");
    if (version > VERSION)
        return FAIL(error, "format version %lld is from a newer sinerun; this one reads %d",
                    version, VERSION);
    reading->rules = version == VERSION ? RULES_NOW : (Rules)version;
    for (int i = 0; version == 1 && i < COUNT_OF(FORMAT_1_VALUES); i++)
        if (!value_assign(&reading->replay->initial, FORMAT_1_VALUES[i], error))
            return false;
    return true;
}

static bool read_line(Reading *reading, char *line, Error *error) {
    Replay *replay = reading->replay;
    char *rest = NULL;
    long long ticks = 0;
    if (!*line)
        return true;
    if (reading->ended)
        return FAIL(error, "corrupt: there is more after the end");
    if ((rest = after(line, "edit ")))
        return read_edit(replay, rest, error);
    if ((rest = after(line, "end "))) {
        reading->ended =
            next_integer(&rest, 10, replay->tick_count, replay->tick_count, &ticks) && !*rest;
        return reading->ended ||
               FAIL(error, "truncated or corrupt: the end does not match its %d ticks",
                    replay->tick_count);
    }
    const bool in_header = replay->tick_count == 0 && line[0] >= 'a';
    return in_header ? read_header(reading, line, error) : read_tick(replay, line, error);
}

// The next line without its ending, which is LF, CRLF or CR; false at the end of the file. A line
// that does not fit comes in parts, which then make no sense.
static bool next_line(FILE *file, char line[LINE_SIZE]) {
    int length = 0;
    int byte = 0;
    while (length < LINE_SIZE - 1 && (byte = getc(file)) != EOF && byte != '\n' && byte != '\r')
        line[length++] = (char)byte;
    line[length] = '\0';
    if (byte == '\r' && (byte = getc(file)) != '\n')
        ungetc(byte, file);
    return length > 0 || byte != EOF;
}

static bool read_lines(Reading *reading, FILE *file, const char *name, Error *error) {
    char line[LINE_SIZE];
    int number = 1;
    if (!next_line(file, line))
        return FAIL(error, "%s: %s", name, ferror(file) ? strerror(errno) : "the file is empty");
    if (!read_signature(reading, line, error))
        return FAIL_AT(error, "%s", name);
    while (next_line(file, line)) {
        number++;
        // A last line that makes no sense was cut short, which is the better thing to say.
        if (!read_line(reading, text_trim(line), error) && (reading->ended || !feof(file)))
            return FAIL_AT(error, "%s:%d", name, number);
    }
    return reading->ended || FAIL(error, "%s:%d: truncated after %d ticks", name, number,
                                  reading->replay->tick_count);
}

bool replay_read(Replay *replay, FILE *file, const char *name, Error *error) {
    const SrParams defaults = sr_params_default();
    replay_start(replay, MODE_LAB, NULL, 0, &defaults);
    Level *level = &replay->level;
    Reading reading = {.replay = replay, .level = {.level = level}};
    const bool ok = read_lines(&reading, file, name, error) &&
                    (replay_level_finish(&reading.level, replay->mode, error) ||
                     FAIL_AT(error, "%s: corrupt", name));
    replay_level_free(&reading.level);
    level->stage.rules = reading.rules;
    return ok;
}

bool replay_is_at(const char *path) {
    char line[LINE_SIZE];
    FILE *file = fopen(path, "rb");
    const bool read = file && next_line(file, line);
    if (file)
        fclose(file);
    return read && after_signature(line);
}

bool replay_load(Replay *replay, const char *path, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(error, "%s: %s", path, strerror(errno));
    const bool ok = replay_read(replay, file, path, error);
    fclose(file);
    return ok;
}
