#include "sim/world.h"

#include "motion/scalar.h"

enum { GRAZE_DISTANCE = 12, OFFSTAGE_REACH = 24, LAB_FLASH_TICKS = 30 };

static const Level FLAT_FLOOR;

// What the last tick did to the player.
typedef struct {
    SrVec from; // the feet
    SrContact head;
} Outcome;

// All that differs between the Arena, the Lab and the Castle. The table is after its functions.
typedef struct {
    int hearts;   // with any, heads are announced before they are born
    double graze; // in px
    void (*start)(World *world, const Match *match);
    void (*send)(World *world, const SrParams *params); // heads of its own, beside the emitters'
    bool (*wakes)(const World *world, const Emitter *emitter);
    void (*judge)(World *world, const Match *match, Outcome outcome);
} Game;

static const Game *game_of(Mode mode);

static SrRect grown_to(SrRect box, SrVec point) {
    return (SrRect){lesser(box.left, point.x), lesser(box.top, point.y),
                    greater(box.right, point.x), greater(box.bottom, point.y)};
}

// The stage, but at least a screenful, and every emitter, since one may stand off the map.
static SrBox enemy_bounds(const Level *level) {
    const SrVec corner = stage_screenful(&level->stage, level->start);
    SrRect all = grown_to(stage_extent(&level->stage), corner);
    all = grown_to(all, (SrVec){corner.x + STAGE_WIDTH, corner.y + STAGE_HEIGHT});
    for (int i = 0; i < level->emitter_count; i++)
        all = grown_to(all, level->emitters[i].at);
    return (SrBox){
        {(all.left + all.right) / 2, (all.top + all.bottom) / 2},
        {(all.right - all.left) / 2 + OFFSTAGE_REACH, (all.bottom - all.top) / 2 + OFFSTAGE_REACH}};
}

static Match match_of(World *world, const SrParams *params) {
    return (Match){world->level,   params,         &world->player,
                   &world->health, &world->random, &world->events};
}

void world_start(World *world, Mode mode, const Level *level, uint64_t seed,
                 const SrParams *params) {
    level = level ? level : &FLAT_FLOOR;
    const SrSwarm storage = world->swarm;
    *world = (World){.mode = mode,
                     .level = level,
                     .random = {seed},
                     .player = level_entrant(level, &params->player),
                     .safe_ground = level->start,
                     .facing = 1,
                     .health.hearts = game_of(mode)->hearts,
                     .enemy_bounds = enemy_bounds(level),
                     .swarm = storage};
    enemies_start(&world->swarm);
    const Match match = match_of(world, params);
    if (game_of(mode)->start)
        game_of(mode)->start(world, &match);
}

void world_free(World *world) {
    enemies_free(&world->swarm);
}

SrVec world_player_centre(const World *world, const SrPlayerParams *body) {
    const SrVec feet = stage_place(&world->level->stage, feet_of(&world->player), body->view);
    return (SrVec){feet.x, feet.y - body->height / 2};
}

static Volley volley_from(const World *world, SrVec origin, const VolleyClock *clock,
                          const SrParams *params) {
    const SrVec player = world_player_centre(world, &params->player);
    return (Volley){
        .formation = params->spawn.formation,
        .count = params->spawn.count,
        .origin = origin,
        .direction = params->enemy.direction + clock->spun,
        .spread = params->spawn.spread,
        .screenful = stage_screenful(&world->level->stage, player),
        .player = player,
        .facing = world->facing,
    };
}

bool world_has_spawner(const World *world) {
    return world->mode == MODE_LAB && (world->level->has_spawner || !world->level->stage.bounded);
}

Volley world_lab_volley(const World *world, const SrParams *params) {
    const SrVec corner = world->level->spawner_corner;
    const SrVec origin = {corner.x + params->spawn.x, corner.y + params->spawn.y};
    return volley_from(world, origin, &world->clock, params);
}

bool world_emitter_is_on(const World *world, int index) {
    return game_of(world->mode)->wakes(world, &world->level->emitters[index]);
}

Volley world_emitter_volley(const World *world, int index, const SrParams *params) {
    const SrVec at = castle_emitter_place(&world->castle, &world->level->lair,
                                          &world->level->emitters[index], WARNING_TICKS);
    return volley_from(world, at, &world->emitter_clocks[index], params);
}

static void announce(World *world, SrEnemyParams enemy, const Volley *volley, double turn) {
    for (int i = 0; i < formation_size(volley) && world->warning_count < MAX_WARNINGS; i++) {
        const Placement place = formation_place(volley, i, &world->random);
        enemy.direction = place.direction + turn;
        world->warnings[world->warning_count++] =
            (Warning){enemy, place.at, world->tick + WARNING_TICKS};
    }
}

static void hatch_warnings(World *world) {
    int born = 0;
    for (; born < world->warning_count && world->warnings[born].due <= world->tick; born++)
        enemies_add(&world->swarm, &world->warnings[born].params, world->warnings[born].at);
    world->warning_count -= born;
    memmove(world->warnings, world->warnings + born,
            (size_t)world->warning_count * sizeof(Warning));
}

// Where a head can cost a heart, it is announced before it is born.
static void send(World *world, VolleyClock *clock, const SrParams *params, Volley volley) {
    if (game_of(world->mode)->hearts == 0)
        enemies_send(&world->swarm, &params->enemy, &volley, &world->random);
    else
        announce(world, params->enemy, &volley, 0);
    volley_clock_spin(clock, &params->spawn);
}

static void step_wave(World *world, const SrParams *tuning) {
    ArenaRun *run = &world->arena;
    const Wave wave = level_wave(world->level, run->wave);
    SrParams params = wave_apply(&wave, tuning);
    if (!volley_clock_tick(&world->clock, &params.spawn))
        return;
    Volley volley = volley_from(world, (SrVec){0}, &world->clock, &params);
    wave_place_volley(&wave, run->volleys++, run->phase_ticks, &world->random, &volley,
                      &params.enemy);
    if (world->level->stage.rules != RULES_1)
        wave_keep_in_range(&params);
    // A head with a negative speed flies backwards, so it must face away from the stage to enter.
    announce(world, params.enemy, &volley, params.enemy.hspeed < 0 ? 180 : 0);
    volley_clock_spin(&world->clock, &params.spawn);
}

static void step_emitters(World *world, const SrParams *tuning) {
    for (int i = 0; i < world->level->emitter_count; i++) {
        VolleyClock *clock = &world->emitter_clocks[i];
        if (!world_emitter_is_on(world, i)) {
            // One with a zone only pauses, or each step in and out of it would bring a volley.
            if (world->level->emitters[i].wave != 0)
                *clock = (VolleyClock){0};
            continue;
        }
        const SrSpawnParams spawn = emitter_spawn(&world->level->emitters[i], tuning);
        if (!volley_clock_tick(clock, &spawn))
            continue;
        const SrParams params = emitter_params(&world->level->emitters[i], tuning);
        send(world, clock, &params, world_emitter_volley(world, i, &params));
    }
}

static void clear_heads(World *world) {
    enemies_clear(&world->swarm);
    world->warning_count = 0;
    world->clock = (VolleyClock){0};
}

static void start_arena(World *world, const Match *match) {
    arena_start(&world->arena, match);
}

static void send_wave(World *world, const SrParams *params) {
    if (world->arena.phase == PHASE_BREAK)
        clear_heads(world);
    else
        step_wave(world, params);
}

static bool wakes_in_arena(const World *world, const Emitter *emitter) {
    const int wave = world->arena.wave % world->level->wave_count + 1;
    return emitter->wave == 0 || (world->arena.phase != PHASE_BREAK && emitter->wave == wave);
}

static void judge_arena(World *world, const Match *match, Outcome outcome) {
    arena_step(&world->arena, match, outcome.head);
}

static void send_from_spawner(World *world, const SrParams *params) {
    if (world_has_spawner(world) && volley_clock_tick(&world->clock, &params->spawn))
        send(world, &world->clock, params, world_lab_volley(world, params));
}

static bool wakes_in_lab(const World *world, const Emitter *emitter) {
    (void)world;
    return emitter->wave == 0;
}

static void judge_lab(World *world, const Match *match, Outcome outcome) {
    if (outcome.head.touch != SR_TOUCH_HIT || match->health->safe_ticks > 0)
        return;
    match->health->safe_ticks = LAB_FLASH_TICKS;
    match->health->hits++;
    world->events |= EVENT_HIT;
}

static void start_castle(World *world, const Match *match) {
    castle_start(&world->castle, match);
}

static bool wakes_in_castle(const World *world, const Emitter *emitter) {
    return castle_emitter_is_on(&world->castle, emitter, feet_of(&world->player));
}

static void judge_castle(World *world, const Match *match, Outcome outcome) {
    const CastleTick tick = {.pressed = !input_is_idle(world->input),
                             .fell = world->contacts.pit || world->contacts.hazard,
                             .from = outcome.from,
                             .safe_ground = world->safe_ground,
                             .head = outcome.head};
    castle_step(&world->castle, match, &tick);
    if (world->castle.gorgon.state == GORGON_WAKING || world->events & EVENT_GOAL_OPENS)
        clear_heads(world);
}

static const Game *game_of(Mode mode) {
    static const Game GAMES[] = {
        [MODE_ARENA] = {MAX_HEARTS, GRAZE_DISTANCE, start_arena, send_wave, wakes_in_arena,
                        judge_arena},
        [MODE_LAB] = {0, 0, NULL, send_from_spawner, wakes_in_lab, judge_lab},
        [MODE_CASTLE] = {MAX_HEARTS, 0, start_castle, NULL, wakes_in_castle, judge_castle},
    };
    return &GAMES[mode];
}

static void spawn(World *world, const SrParams *tuning) {
    const Game *game = game_of(world->mode);
    const SrParams params = game->hearts == 0 || world->level->stage.rules == RULES_1
                                ? *tuning
                                : params_playable(tuning);

    hatch_warnings(world);
    if (game->send)
        game->send(world, &params);
    step_emitters(world, &params);
}

// Returns how far the player went, for enemies to be swept against.
static SrVec move_player(World *world, const SrParams *params) {
    SrPlayer *player = &world->player;
    const SrPlayer before = *player;
    world->contacts =
        body_step(&world->level->stage, player, &world->safe_ground, params, world->input);
    if (world->input.h != 0)
        world->facing = (int)sign(world->input.h);
    if (world->contacts.hazard || world->contacts.pit) {
        world->events |= EVENT_PUT_BACK;
        return (SrVec){0, 0};
    }
    if (world->contacts.jumped || world->contacts.spring)
        world->events |= EVENT_JUMP;
    if (before.airborne && !player->airborne)
        world->events |= EVENT_LAND;
    return (SrVec){player->x - before.x, player->y - before.y};
}

static SrContact move_enemies(World *world, const SrPlayerParams *body, SrVec motion) {
    const SrTarget target = {
        .box = {world_player_centre(world, body),
                {body->width / 2 + ENEMY_HALF_SIZE, body->height / 2 + ENEMY_HALF_SIZE}},
        .motion = motion,
        .graze = game_of(world->mode)->graze,
    };
    return sr_swarm_step(&world->swarm, &target, world->enemy_bounds);
}

static bool takes_input(const World *world) {
    return world->arena.phase != PHASE_OVER && castle_takes_input(&world->castle);
}

void world_step(World *world, const SrParams *params, TickInput input) {
    world->tick++;
    world->events = 0;
    world->health.safe_ticks = max_int(world->health.safe_ticks - 1, 0);
    world->input = takes_input(world) ? input_resolve(input, params) : (SrInput){0};
    const SrVec from = feet_of(&world->player);
    const SrVec motion = move_player(world, params);
    spawn(world, params);
    const SrContact contact = move_enemies(world, &params->player, motion);
    const Match match = match_of(world, params);
    game_of(world->mode)->judge(world, &match, (Outcome){from, contact});
}

uint32_t world_hash(const World *world) {
    const SrPlayer *player = &world->player;
    const ArenaRun *run = &world->arena;
    // The Castle has no multiplier, but its stored hashes count one from the first hit on.
    const int multiplier = world->mode == MODE_CASTLE ? world->health.hits > 0 : run->multiplier;
    const double fields[] = {
        player->x,   player->y,   player->xspeed,       player->yspeed,
        run->rune.x, run->rune.y, world->health.hearts, (double)run->score,
        run->wave,   multiplier,  world->health.hits,   world->health.safe_ticks};
    uint64_t hash = hash_mix(world->random.state, enemies_hash(&world->swarm));
    for (int i = 0; i < COUNT_OF(fields); i++)
        hash = hash_number(hash, fields[i] + 0.0); // + 0.0 makes both zeros alike
    if (world->mode == MODE_CASTLE)
        hash = castle_hash(&world->castle, hash);
    return (uint32_t)hash;
}
