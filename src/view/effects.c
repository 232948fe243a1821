#include "view/effects.h"

#include "view/actors.h"

#include <math.h>

enum { POPUP_TICKS = 55, SHAKE_TICKS = 14 };
#define DUST 0xB9B0E0B0U

static void burst(Effects *effects, SrVec at, SrVec drift, double speed, int count, Colour colour) {
    for (int i = 0; i < count; i++) {
        const double angle = random_between(&effects->random, 0, 2 * SR_PI);
        const double push = speed * random_between(&effects->random, 0.3, 1);
        const int life = 16 + random_below(&effects->random, 16);
        effects->particles[effects->next_particle++ % MAX_PARTICLES] =
            (Particle){at,
                       {drift.x + push * cos(angle), drift.y + push * sin(angle)},
                       life,
                       life,
                       colour == DUST ? 2.4 : 1.8,
                       colour,
                       0};
    }
    effects->next_particle %= MAX_PARTICLES;
}

// Larger and slower to fade than a burst's, and they fall.
static void shower(Effects *effects, SrVec at, SrVec drift, double speed, int count,
                   Colour colour) {
    burst(effects, at, drift, speed, count, colour);
    for (int i = 1; i <= count; i++) {
        Particle *it = &effects->particles[wrap_int(effects->next_particle - i, MAX_PARTICLES)];
        it->life = it->lifetime *= 2;
        it->radius = 2.4;
        it->weight = 0.12;
    }
}

// Above `feet`, and low enough to miss another that is still fresh.
static Popup *pop(Effects *effects, const World *world, SrVec feet, Colour colour) {
    enum { MARGIN = 50, HEIGHT = 42, CROWDED_HEIGHT = 28 };
    const SrRect extent = stage_extent(&world->level->stage);
    Popup *popup = &effects->popups[effects->next_popup];
    const bool crowded =
        effects->popups[wrap_int(effects->next_popup - 1, MAX_POPUPS)].life > POPUP_TICKS / 2;
    effects->next_popup = (effects->next_popup + 1) % MAX_POPUPS;
    *popup = (Popup){{clamp(feet.x, extent.left + MARGIN, extent.right - MARGIN),
                      feet.y - (crowded ? CROWDED_HEIGHT : HEIGHT)},
                     POPUP_TICKS,
                     colour,
                     ""};
    return popup;
}

static void age(Effects *effects) {
    for (Particle *it = effects->particles; it < effects->particles + MAX_PARTICLES; it++) {
        if (it->life == 0)
            continue;
        it->life--;
        it->at = (SrVec){it->at.x + it->velocity.x, it->at.y + it->velocity.y};
        it->velocity = (SrVec){it->velocity.x * 0.92, it->velocity.y * 0.92 + it->weight};
    }
    for (int i = 0; i < MAX_POPUPS; i++)
        effects->popups[i].life = max_int(effects->popups[i].life - 1, 0);
    int *const timers[] = {&effects->shake_ticks, &effects->fall_ticks, &effects->bolt_ticks,
                           &effects->wound_ticks, &effects->firework_ticks};
    for (int i = 0; i < COUNT_OF(timers); i++)
        *timers[i] = max_int(*timers[i] - 1, 0);
}

static void scatter_heads(Effects *effects, const SrSwarm *swarm) {
    enum { SPARKS_EACH = 7 };
    SrSwarmCursor each = {.swarm = swarm};
    SrEnemy enemy;
    for (int i = 0; i < MAX_PARTICLES / SPARKS_EACH && sr_swarm_next(&each, &enemy); i++)
        burst(effects, sr_enemy_position(&enemy), (SrVec){0, 0}, 2, SPARKS_EACH, MINT);
}

static void sparkle(Effects *effects, SrVec feet) {
    burst(effects, (SrVec){feet.x, feet.y - 20}, (SrVec){0, -0.5}, 2.6, 20, GOLD);
}

static void follow_arena(Effects *effects, const World *world, SrVec feet) {
    const Award *award = &world->arena.award;
    if (world->events & EVENT_NEAR_MISS) {
        FORMAT(pop(effects, world, award->at, MINT)->text, "close +%d", award->points);
    } else if (world->events & EVENT_CLAIM) {
        const char *praise = award->centred ? "dead centre " : award->quick ? "quick " : "";
        sparkle(effects, award->at);
        FORMAT(pop(effects, world, award->at, GOLD)->text, "%s+%d", praise, award->points);
    }
    if (world->events & EVENT_RUNE_LOST) {
        FORMAT(pop(effects, world, feet, DANGER)->text, "too slow");
        effects->shake_ticks = SHAKE_TICKS;
    }
    if (world->events & EVENT_WAVE_CLEARED)
        scatter_heads(effects, &world->swarm);
}

static void follow_gorgon(Effects *effects, const World *world, SrVec sign) {
    const Lair *lair = &world->level->lair;
    const SrRect box = lair->gorgon;
    const SrVec face = {(box.left + box.right) / 2 + castle_gorgon_shift(&world->castle, lair, 0),
                        lerp(box.top, box.bottom, 0.36)};
    if (world->events & EVENT_CLAIM && lair->rune_patterns[world->castle.rune] != 0 &&
        box.top < box.bottom) {
        effects->bolt[0] = sign;
        effects->bolt[1] = face;
        effects->bolt_ticks = BOLT_TICKS;
        burst(effects, face, (SrVec){0, 0}, 4, 16, GOLD);
    }
    if (world->events & EVENT_WAVE_CLEARED) {
        shower(effects, face, (SrVec){0, -1}, 11, 70, MINT);
        shower(effects, face, (SrVec){0, -1}, 7, 30, GOLD);
        effects->shake_ticks = SHAKE_TICKS;
        effects->wound_ticks = WOUND_TICKS;
    }
}

static void set_off_fireworks(Effects *effects, SrVec feet) {
    enum { EVERY = 10, ACROSS = 150, LOWEST = 60, HIGHEST = 150 };
    static const Colour COLOURS[] = {GOLD, GLASS, DANGER};
    if (effects->firework_ticks == 0 || effects->firework_ticks % EVERY != 0)
        return;
    const double x = feet.x + random_between(&effects->random, -ACROSS, ACROSS / 3.0);
    const double y = feet.y - random_between(&effects->random, LOWEST, HIGHEST);
    shower(effects, (SrVec){x, y}, (SrVec){0, -0.5}, 5, 44,
           COLOURS[effects->firework_ticks / EVERY % COUNT_OF(COLOURS)]);
}

static void follow_castle(Effects *effects, const World *world, SrVec feet) {
    enum { RUNE_SIGN_SIZE = 22, RUNE_SIGN_HEIGHT = 48, PANE_PIECES = 4, PIECE_HEIGHT = 14 };
    const SrVec over_rune = {feet.x, feet.y - RUNE_SIGN_SIZE};
    const Castle *castle = &world->castle;
    const Level *level = world->level;
    if (world->events & (EVENT_CLAIM | EVENT_VICTORY))
        sparkle(effects, feet);
    if (world->events & EVENT_CLAIM && level->lair.rune_patterns[castle->rune] == 0)
        FORMAT(pop(effects, world, over_rune, GOLD)->text, "checkpoint");
    if (world->events & EVENT_HIT && level->hit_ticks > 0)
        FORMAT(pop(effects, world, feet, DANGER)->text, "+%.3g s",
               (double)level->hit_ticks / SR_TICKS_PER_SECOND);
    if (world->events & EVENT_KNOCK &&
        effects->popups[wrap_int(effects->next_popup - 1, MAX_POPUPS)].life == 0)
        FORMAT(pop(effects, world, over_rune, GLASS)->text, "take a run-up");
    for (int i = 0; world->events & EVENT_SHATTER && i < PANE_PIECES; i++)
        shower(effects, (SrVec){feet.x, feet.y - i * PIECE_HEIGHT},
               (SrVec){1.5 * world->player.xspeed, -1}, 4, 12, i % 2 ? GLASS : 0xFF9AD0FF);
    if (world->events & EVENT_PUT_BACK) {
        shower(effects, castle->fell_at, (SrVec){0, -3}, 6, 40, DANGER);
        shower(effects, castle->fell_at, (SrVec){0, -3}, 4, 16, GOLD);
        FORMAT(pop(effects, world, over_rune, TEXT)->text, "try %d", castle->tries);
        effects->shake_ticks = SHAKE_TICKS;
        effects->fall_ticks = FALL_TICKS;
    }
    if (world->events & EVENT_VICTORY)
        effects->firework_ticks = FIREWORK_TICKS;
    set_off_fireworks(effects, feet);
    follow_gorgon(effects, world, (SrVec){feet.x, feet.y - RUNE_SIGN_HEIGHT});
}

void effects_step(Effects *effects, const Timeline *timeline) {
    const World *world = &timeline->world;
    const SrPlayer *player = &world->player;
    const SrPlayer *before = runner_at(timeline, THE_PLAYER, world->tick - 1);
    const SrVec feet = runner_point(timeline, THE_PLAYER, world->tick, 0);
    age(effects);
    const double slowing = (before->xspeed - player->xspeed) * player->xspeed +
                           (before->yspeed - player->yspeed) * player->yspeed;
    if (!player->airborne && slowing > 0.03)
        burst(effects, feet, (SrVec){player->xspeed * 0.35, -0.35}, 0.4, 1, DUST);
    if (world->contacts.spring)
        burst(effects, feet, (SrVec){player->xspeed / 4, player->yspeed / 4}, 2, 14, GOLD);
    if (world->events & (EVENT_JUMP | EVENT_LAND))
        burst(effects, feet, (SrVec){0, -0.2}, 0.9, 5, DUST);
    if (world->events & EVENT_HIT && world->mode != MODE_LAB) {
        const SrPlayerParams *body = &timeline_at(timeline, world->tick)->params.player;
        burst(effects, world_player_centre(world, body), (SrVec){0, 0}, 3.5, 22, DANGER);
        effects->shake_ticks = SHAKE_TICKS;
    }
    if (world->mode == MODE_ARENA)
        follow_arena(effects, world, feet);
    else if (world->mode == MODE_CASTLE)
        follow_castle(effects, world, feet);
}

// A sine wave, pinned at both ends.
static void draw_bolt(Canvas *canvas, const SrVec ends[2], double left) {
    enum { STEPS = 48, WAVES = 4, SWING = 14 };
    const SrVec way = {ends[1].x - ends[0].x, ends[1].y - ends[0].y};
    const double length = greater(sr_length(way), 1);
    for (int is_core = 0; is_core <= 1; is_core++) {
        Pen pen = {.width = (is_core ? 3 : 10) * left,
                   .colour = is_core ? WHITE : faded(GOLD, 0.6)};
        for (int step = 0; step <= STEPS; step++) {
            const double along = (double)step / STEPS;
            const double aside =
                SWING * sin(SR_PI * along) * sin(2 * SR_PI * (WAVES * along + left)) / length;
            pen_to(canvas, &pen,
                   (SrVec){ends[0].x + way.x * along - way.y * aside,
                           ends[0].y + way.y * along + way.x * aside});
        }
    }
}

void effects_draw(Ui *ui, const Effects *effects, double lag) {
    if (effects->bolt_ticks > 0)
        draw_bolt(&ui->canvas, effects->bolt, (effects->bolt_ticks + lag) / BOLT_TICKS);
    for (const Particle *it = effects->particles; it < effects->particles + MAX_PARTICLES; it++)
        if (it->life > 0)
            draw_disc(&ui->canvas,
                      (SrVec){it->at.x - it->velocity.x * lag, it->at.y - it->velocity.y * lag},
                      it->radius * it->life / it->lifetime, it->colour);
    for (const Popup *it = effects->popups; it < effects->popups + MAX_POPUPS; it++)
        if (it->life > 0)
            TEXT_AT(ui, it->at.x, it->at.y - 0.3 * (POPUP_TICKS - it->life - lag),
                    CENTRED(FONT_BOLD, faded(it->colour, it->life / 15.0)), "%s", it->text);
}

SrVec effects_shake(const Effects *effects) {
    const double size = 4.0 * effects->shake_ticks / SHAKE_TICKS;
    return (SrVec){size * sin(effects->shake_ticks * 2.1), size * cos(effects->shake_ticks * 2.9)};
}
