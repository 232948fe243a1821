#include "export/printing.h"
#include "motion/scalar.h"
#include "sim/emitter.h"
#include "sim/formation.h"

#include <sinerun/sinerun.h>

#include <string.h>

typedef struct {
    Phrasebook *book;
    Text *out;
    const char *margin;
    const SrParams *params;
    const Script *script;
} Table;

static void write_row(const Table *table, const double *values, int count) {
    Code cells = {""};
    for (int i = 0; i < count; i++)
        code_add_item(&cells, values_real(values[i]).text);
    phrasebook_write(table->book, table->out, table->margin,
                     SAY(table->book, "table-row", cells.text).text);
}

#define WRITE_ROW(table, ...)                                                                      \
    write_row(table, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static void write_trace(const Table *table) {
    SrPlayer player = {0};
    for (int i = 0; i < table->script->count; i++) {
        const SrInput input = table->script->holds[i].input;
        for (int tick = 0; tick < table->script->holds[i].ticks; tick++) {
            sr_player_step_on_floor(&player, table->params, input);
            WRITE_ROW(table, input.h, input.v, input.jump, player.xspeed, player.x, player.yspeed,
                      player.y);
        }
    }
}

// What the player meets after each tick of a probe. The checks know these by their numbers.
typedef enum { AIR, GROUND, WALL, CEILING, SLANT, CORNER } Touch;

static void meet_wall(SrPlayer *player, int index, SrVec normal) {
    player->touching[index] = normal;
    sr_player_push(player,
                   sr_along_walls((SrVec){player->xspeed, player->yspeed}, player->touching));
}

// The last two are for top view: a slanted wall, and then an upright one as well.
static void touch(SrPlayer *player, Touch what) {
    player->touching[0] = player->touching[1] = (SrVec){0, 0};
    if (what >= SLANT)
        meet_wall(player, 0, (SrVec){-0.6, -0.8});
    switch (what) {
    case AIR:
    case SLANT: break;
    case GROUND: sr_player_land(player, player->y); break;
    case WALL: sr_player_hit_wall(player, player->x); break;
    case CEILING: sr_player_hit_ceiling(player, player->y); break;
    case CORNER: meet_wall(player, 1, (SrVec){-1, 0}); break;
    }
}

typedef struct {
    SrInput input;
    Touch touches;
    int ticks;
} Probe;

static void write_pushed_probe(const Table *table, SrPlayer *player, SrVec push, Probe probe) {
    if (push.x != 0)
        sr_player_push(player, push);
    for (int tick = 0; tick < probe.ticks; tick++) {
        sr_player_step(player, table->params, probe.input);
        touch(player, probe.touches);
    }
    WRITE_ROW(table, probe.input.h, probe.input.v, probe.input.jump, probe.touches, probe.ticks,
              player->x, player->y, push.x, push.y);
}

static void write_probe(const Table *table, SrPlayer *player, Probe probe) {
    write_pushed_probe(table, player, (SrVec){0, 0}, probe);
}

// A flat floor cannot show coyote time, the top falling speed or a wall, and the user's input may
// leave out much else. So a second player is put through these.
static void write_probes(const Table *table) {
    const SrJumpParams *jump = &table->params->jump;
    const Touch floor = table->params->player.view == SR_VIEW_SIDE ? GROUND : AIR;
    const Probe probes[] = {
        {{1, 0, false}, floor, 200}, {{-0.5, 0.5, false}, floor, 40}, {{0, 0, false}, floor, 40},
        {{1, 1, false}, GROUND, 20}, {{1, -1, true}, WALL, 2},        {{1, -1, true}, CEILING, 1},
        {{0, -1, false}, AIR, 400},
    };
    SrPlayer player = {0};
    for (int i = 0; i < COUNT_OF(probes); i++)
        write_probe(table, &player, probes[i]);

    // On the last tick of coyote time and of the buffer, and then one tick too late for each.
    // Between the two, every air jump is used, and one more is tried.
    for (int late = 0; late <= 1; late++) {
        write_probe(table, &player, (Probe){{0, 0, false}, floor, jump->buffer + 2});
        write_probe(table, &player, (Probe){{1, 0, false}, AIR, jump->coyote + late});
        for (int press = 0; press < jump->air_jumps + 2; press++) {
            write_probe(table, &player, (Probe){{1, 0, true}, AIR, 3});
            write_probe(table, &player, (Probe){{-1, 0, false}, AIR, jump->buffer + 1});
        }
        write_probe(table, &player,
                    (Probe){{0, 0, true}, AIR, max_int(jump->buffer - 1 + late, 0)});
        write_probe(table, &player, (Probe){{0, 0, true}, floor, 3});
    }

    // A blow against the input, and then a spring, in whose rise jump is pressed.
    const double fast = 3 * table->params->player.max_speed;
    write_pushed_probe(table, &player, (SrVec){-fast, 1}, (Probe){{1, 0, false}, floor, 30});
    write_pushed_probe(table, &player, (SrVec){fast, -12 * jump->gravity},
                       (Probe){{0, 1, false}, AIR, 1});
    write_probe(table, &player, (Probe){{0, 1, true}, AIR, 2});
    write_probe(table, &player, (Probe){{0, 0, false}, AIR, 20});

    if (table->params->player.view == SR_VIEW_TOP) {
        write_probe(table, &player, (Probe){{1, 0.2, false}, SLANT, 30});
        write_probe(table, &player, (Probe){{0.3, 1, false}, SLANT, 30});
        write_probe(table, &player, (Probe){{1, 0.5, false}, CORNER, 20});
        write_probe(table, &player, (Probe){{1, -0.5, false}, CORNER, 20});
    }
}

static void write_tilts(const Table *table) {
    const double edge = table->params->stick.deadzone;
    const SrVec tilts[] = {{0, 0},        {edge - 0.0005, 0}, {0, edge + 0.0005},
                           {0.45, -0.31}, {-0.72, 0.11},      {0.66, 0.74},
                           {-1, -1}};
    for (int i = 0; i < COUNT_OF(tilts); i++) {
        const SrVec shaped = sr_stick_apply(table->params, tilts[i]);
        WRITE_ROW(table, tilts[i].x, tilts[i].y, shaped.x, shaped.y);
    }
}

static void write_path(const Table *table) {
    const SrEnemyParams *params = &table->params->enemy;
    SrEnemy enemy = sr_enemy_spawn(params, (SrVec){0, 0});
    for (int tick = 0; tick < max_int(600, params->timer + 60); tick++) {
        sr_enemy_step(&enemy);
        const SrVec at = sr_enemy_position(&enemy);
        const SrVec twin = sr_enemy_twin(params->mirror, enemy.birth, at);
        if (params->mirror == SR_MIRROR_OFF)
            WRITE_ROW(table, at.x, at.y);
        else
            WRITE_ROW(table, at.x, at.y, twin.x, twin.y);
    }
}

// A volley's first heads, on the tick that the Lab's clock sends it. An export counts a twin as an
// enemy of its own, next after its head.
static void write_volley(const Table *table, const Volley *volley, int tick) {
    enum { MOST_HEADS = 12 };
    const int copies = table->params->enemy.mirror == SR_MIRROR_OFF ? 1 : 2;
    const int size = formation_size(volley);
    Random unchecked = {0};
    for (int head = 0; head < min_int(size, MOST_HEADS); head++) {
        const Placement place = formation_place(volley, head, &unchecked);
        WRITE_ROW(table, tick, volley->player.x, volley->player.y, volley->facing, size * copies,
                  head * copies, place.at.x, place.at.y, place.direction);
    }
}

static void write_volleys(const Table *table) {
    enum { VOLLEYS = 4, LONGEST_WAIT = 36000 };
    const SrSpawnParams spawn = table->params->spawn;
    VolleyClock clock = {0};
    int sent = 0;
    for (int tick = 1; sent < VOLLEYS && tick <= spawn.delay + LONGEST_WAIT; tick++) {
        if (!volley_clock_tick(&clock, &spawn))
            continue;
        const Volley volley = {.formation = spawn.formation,
                               .count = spawn.count,
                               .direction = table->params->enemy.direction + clock.spun,
                               .spread = spawn.spread,
                               .player = {300 - 170 * sent, 70 * sent - 80},
                               .facing = sent % 2 ? -1 : 1};
        write_volley(table, &volley, tick);
        volley_clock_spin(&clock, &spawn);
        sent++;
    }
}

void check_write_table(Phrasebook *book, Text *out, const char *margin, const char *name,
                       const SrParams *params, const Script *script) {
    static const struct {
        const char *name;
        void (*write)(const Table *table);
    } TABLES[] = {{"TRACE", write_trace},
                  {"PROBES", write_probes},
                  {"TILTS", write_tilts},
                  {"PATH", write_path},
                  {"VOLLEYS", write_volleys}};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        if (strcmp(name, TABLES[i].name) == 0) {
            const Code inside = code_format("%s%s", margin, SAY(book, "indent", "").text);
            phrasebook_write(book, out, margin, SAY(book, "table-start", name).text);
            TABLES[i].write(&(Table){book, out, inside.text, params, script});
            phrasebook_write(book, out, margin, SAY(book, "table-end", name).text);
            expression_declare(book, name);
            return;
        }
    }
    phrasebook_refuse(book, "no table is called '%s'", name);
}
