#include "view/heads.h"

enum { FADE_TICKS = 30, TICKS_A_FRAME = 5, MOST_TRAILED_HEADS = 120 };

// A head further than this outside the view cannot be seen, nor its hitbox.
enum { HEAD_REACH = 20 };

// A batch's heads and their twins, as they are shown.
typedef struct {
    int count;
    SrVec position[2 * SR_FLOCK_SIZE];
    uint8_t frame[2 * SR_FLOCK_SIZE];
    int age[2 * SR_FLOCK_SIZE];
} Figures;

// The direction keeps neighbours' snakes out of step.
static uint8_t frame_of(const SrSwarmBatch *batch, int i) {
    return (uint8_t)((unsigned)(batch->age[i] / TICKS_A_FRAME + (int)batch->direction[i]) %
                     HEAD_FRAMES);
}

static void list_figures(const SrSwarmBatch *batch, bool flickers, Figures *figures) {
    const SrMirror mirror = batch->params.mirror;
    const bool both = mirror != SR_MIRROR_OFF && !flickers;
    int count = 0;
    for (int i = 0; i < batch->count; i++)
        for (int copy = 0; copy <= both; copy++, count++) {
            const bool is_twin = both ? copy : mirror != SR_MIRROR_OFF && batch->age[i] % 2;
            figures->position[count] =
                is_twin ? sr_enemy_twin(mirror, batch->birth[i], batch->position[i])
                        : batch->position[i];
            figures->frame[count] = frame_of(batch, i);
            figures->age[count] = batch->age[i];
        }
    figures->count = count;
}

static Rect view_of(const Canvas *canvas, double reach) {
    return rect_inset(canvas_view(canvas), -reach);
}

static bool either_is_in(Rect view, SrMirror mirror, SrVec birth, SrVec position) {
    return rect_holds(view, position) || rect_holds(view, sr_enemy_twin(mirror, birth, position));
}

// Stops counting soon after `most`.
static int heads_in(Rect view, const SrSwarm *swarm, int most) {
    int count = 0;
    SrSwarmBatch batch;
    for (SrSwarmCursor each = {.swarm = swarm};
         count <= most && sr_swarm_next_batch(&each, 0, &batch);)
        for (int i = 0; i < batch.count; i++)
            count += either_is_in(view, batch.params.mirror, batch.birth[i], batch.position[i]);
    return count;
}

// Heads just off the screen count too, so that a crowd does not change size as it waves in and out.
static Rect surroundings(const Canvas *canvas) {
    return view_of(canvas, STAGE_WIDTH / 2.0);
}

static bool is_crowded(const Canvas *canvas, const SrSwarm *swarm) {
    return swarm->count > MOST_FULL_SIZE_HEADS &&
           heads_in(surroundings(canvas), swarm, MOST_FULL_SIZE_HEADS) > MOST_FULL_SIZE_HEADS;
}

static void draw_crowd(Ui *ui, const SrSwarm *swarm, double lag) {
    SrSwarmBatch batch;
    Figures figures;
    head_batch_begin(&ui->heads, &ui->art, swarm->count);
    for (SrSwarmCursor each = {.swarm = swarm}; sr_swarm_next_batch(&each, lag, &batch);) {
        if (batch.params.mirror == SR_MIRROR_OFF) { // the usual case needs no second list
            for (int i = 0; i < batch.count; i++)
                figures.frame[i] = frame_of(&batch, i);
            head_batch_add(&ui->heads, batch.position, figures.frame, batch.count);
        } else {
            list_figures(&batch, batch.params.flicker, &figures);
            head_batch_add(&ui->heads, figures.position, figures.frame, figures.count);
        }
    }
    head_batch_draw(&ui->heads);
}

void draw_heads(Ui *ui, const World *world, double lag) {
    if (is_crowded(&ui->canvas, &world->swarm)) {
        draw_crowd(ui, &world->swarm, lag);
        return;
    }
    const Rect view = view_of(&ui->canvas, HEAD_REACH);
    SrSwarmBatch batch;
    Figures figures;
    for (SrSwarmCursor each = {.swarm = &world->swarm}; sr_swarm_next_batch(&each, lag, &batch);) {
        list_figures(&batch, batch.params.flicker, &figures);
        for (int i = 0; i < figures.count; i++) {
            // It hurts until it is gone, so it never fades to nothing.
            const double opacity = 0.3 + 0.7 * (batch.params.life - figures.age[i]) / FADE_TICKS;
            if (rect_holds(view, figures.position[i]))
                draw_sprite(&ui->art, SPRITE_HEAD, figures.frame[i], figures.position[i],
                            faded(WHITE, opacity));
        }
    }
}

static SrVec seen_at(const SrEnemy *enemy, SrMirror as) {
    return sr_enemy_twin(as, enemy->birth, sr_enemy_position(enemy));
}

static void draw_past(Ui *ui, SrEnemy enemy, SrMirror as, int length) {
    // Reversing retraces the path exactly, as far back as the timer's last action.
    length = min_int(length, enemy.params.timer ? enemy.age % enemy.params.timer : enemy.age);
    enemy.params.timer = 0;
    sr_enemy_reverse(&enemy);
    Pen pen = {.width = 1.4, .colour = faded(MINT, 0.3)};
    for (int tick = 0; tick <= length; tick++, sr_enemy_step(&enemy))
        if (tick % 3 == 0)
            pen_to(&ui->canvas, &pen, seen_at(&enemy, as));
}

static void draw_future(Ui *ui, SrEnemy enemy, SrMirror as, int length) {
    for (int tick = 0; tick < length && enemy.age < enemy.params.life;
         tick++, sr_enemy_step(&enemy))
        if (enemy.age % 4 == 0)
            draw_disc(&ui->canvas, seen_at(&enemy, as), 0.8, faded(MINT, 0.7));
}

void draw_head_trails(Ui *ui, const World *world, bool ahead) {
    enum { LONGEST_TRAIL = 60, SHORTEST_TRAIL = 10 };
    const Rect view = surroundings(&ui->canvas);
    const int count = heads_in(view, &world->swarm, MOST_TRAILED_HEADS);
    if (count == 0 || count > MOST_TRAILED_HEADS)
        return;
    const int length = min_int(SHORTEST_TRAIL * MOST_TRAILED_HEADS / count, LONGEST_TRAIL);
    SrEnemy enemy;
    for (SrSwarmCursor each = {.swarm = &world->swarm}; sr_swarm_next(&each, &enemy);) {
        const SrMirror mirror = enemy.params.mirror;
        if (!either_is_in(view, mirror, enemy.birth, sr_enemy_position(&enemy)))
            continue;
        for (int copy = 0; copy <= (mirror != SR_MIRROR_OFF); copy++) {
            draw_past(ui, enemy, copy ? mirror : SR_MIRROR_OFF, length);
            if (ahead)
                draw_future(ui, enemy, copy ? mirror : SR_MIRROR_OFF, length);
        }
    }
}

void draw_head_hitboxes(Canvas *canvas, const World *world, double lag) {
    if (is_crowded(canvas, &world->swarm))
        return;
    const Rect view = view_of(canvas, HEAD_REACH);
    SrSwarmBatch batch;
    Figures figures;
    for (SrSwarmCursor each = {.swarm = &world->swarm}; sr_swarm_next_batch(&each, lag, &batch);) {
        list_figures(&batch, false, &figures); // both hurt, flickering or not
        for (const SrVec *at = figures.position; at < figures.position + figures.count; at++)
            if (rect_holds(view, *at))
                draw_outline(canvas, rect_inset((Rect){at->x, at->y, 0, 0}, -ENEMY_HALF_SIZE), 0.7,
                             DANGER);
    }
}
