// How long frames and ticks take, and the F3 card that shows it.
#include "app/overlays/overlays.h"

enum { CARD_WIDTH = 264, CARD_HEIGHT = 132, FROM_RIGHT = 8, FROM_TOP = 64 };
enum { FIRST_LINE = 15, LINE_HEIGHT = 17, BAR_WIDTH = 2 };
enum { TICK_HEIGHT = 40 }; // of the bar of a frame that takes a whole tick

void timings_add_frame(Timings *timings, double work, double gap) {
    timings->work[timings->frames % TIMED_FRAMES] = work;
    timings->gaps[timings->frames % TIMED_FRAMES] = gap;
    timings->frames++;
}

void timings_add_tick(Timings *timings, double seconds) {
    timings->tick = lerp(timings->tick, seconds, 0.1);
}

static void draw_bars(const Timings *timings, Rect box, Canvas *canvas) {
    const double bottom = box.y + box.h;
    for (int i = 0; i < TIMED_FRAMES; i++) {
        const double seconds = timings->work[(timings->frames + i) % TIMED_FRAMES];
        const double height = TICK_HEIGHT * lesser(seconds * SR_TICKS_PER_SECOND, 1);
        draw_rect(canvas, (Rect){box.x + BAR_WIDTH * i, bottom - height, BAR_WIDTH, height},
                  height < TICK_HEIGHT ? MINT : DANGER);
    }
    draw_rect(canvas, (Rect){box.x, bottom - TICK_HEIGHT, BAR_WIDTH * TIMED_FRAMES, 1}, FAINT);
}

void timings_draw(const Timings *timings, int enemies, const char *renderer, Rect room, Ui *ui) {
    const Rect card = {room.x + room.w - CARD_WIDTH - FROM_RIGHT, room.y + FROM_TOP, CARD_WIDTH,
                       CARD_HEIGHT};
    const Rect box = ui_card(ui, card, "");
    const int frames = clamp_int(timings->frames, 1, TIMED_FRAMES);
    double work = 0;
    double worst = 0;
    double elapsed = 0;
    for (int i = 0; i < TIMED_FRAMES; i++) {
        work += timings->work[i];
        worst = greater(worst, timings->work[i]);
        elapsed += timings->gaps[i];
    }
    draw_bars(timings, box, &ui->canvas);
    char lines[4][64];
    FORMAT(lines[0], "frame %.2f ms, worst %.1f", 1000 * work / frames, 1000 * worst);
    FORMAT(lines[1], "tick  %.3f ms", 1000 * timings->tick);
    FORMAT(lines[2], "%d enemies", enemies);
    FORMAT(lines[3], "%.0f frames/s, %s", elapsed > 0 ? frames / elapsed : 0, renderer);
    for (int i = 0; i < COUNT_OF(lines); i++)
        TEXT_AT(ui, box.x, card.y + FIRST_LINE + LINE_HEIGHT * i, LEFT(FONT_SMALL, TEXT), "%s",
                lines[i]);
}
