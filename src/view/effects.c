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
                       colour};
    }
    effects->next_particle %= MAX_PARTICLES;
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
        it->velocity = (SrVec){it->velocity.x * 0.92, it->velocity.y * 0.92};
    }
    for (int i = 0; i < MAX_POPUPS; i++)
        effects->popups[i].life = max_int(effects->popups[i].life - 1, 0);
    effects->shake_ticks = max_int(effects->shake_ticks - 1, 0);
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

static void follow_castle(Effects *effects, const World *world, SrVec feet) {
    enum { RUNE_SIGN_SIZE = 22 };
    const SrVec over_rune = {feet.x, feet.y - RUNE_SIGN_SIZE};
    const Castle *castle = &world->castle;
    const SrRect lair = world->level->lair.gorgon;
    if (world->events & (EVENT_CLAIM | EVENT_VICTORY))
        sparkle(effects, feet);
    if (world->events & EVENT_CLAIM && world->level->lair.rune_patterns[castle->rune] == 0)
        FORMAT(pop(effects, world, over_rune, GOLD)->text, "checkpoint");
    if (world->events & EVENT_PUT_BACK) {
        burst(effects, castle->fell_at, (SrVec){0, -1.5}, 3, 22, DANGER);
        burst(effects, feet, (SrVec){0, -1.2}, 1.5, 14, TEXT);
        FORMAT(pop(effects, world, over_rune, TEXT)->text, "try %d", castle->tries);
        effects->shake_ticks = SHAKE_TICKS;
    }
    if (world->events & EVENT_WAVE_CLEARED) {
        const SrVec face = {(lair.left + lair.right) / 2, lerp(lair.top, lair.bottom, 0.36)};
        burst(effects, face, (SrVec){0, 0}, 9, 80, MINT);
        effects->shake_ticks = SHAKE_TICKS;
    }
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
    if (world->events & (EVENT_JUMP | EVENT_LAND))
        burst(effects, feet, (SrVec){0, -0.2}, 0.9, 5, DUST);
    if (world->events & EVENT_HIT && world->mode != MODE_LAB) {
        const SrPlayerParams *body = &timeline_at(timeline, world->tick)->params.player;
        burst(effects, world_player_centre(world, body), (SrVec){0, 0}, 3.5, 22, DANGER);
        effects->shake_ticks = SHAKE_TICKS;
    }
    if (world->mode == MODE_PLAY)
        follow_arena(effects, world, feet);
    else if (world->mode == MODE_CASTLE)
        follow_castle(effects, world, feet);
}

void effects_draw(Ui *ui, const Effects *effects, double lag) {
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
