#include "gfx/fonts.h"

#include <math.h>
#include <stdarg.h>

static const struct {
    double size; // in units
    bool bold;
} FACES[FONT_COUNT] = {
    [FONT_SMALL] = {11.7, false}, [FONT_BODY] = {13.4, false}, [FONT_BOLD] = {15, true},
    [FONT_LARGE] = {25, true},    [FONT_TITLE] = {50, true},
};

enum { ELLIPSIS = 0x2026, ASCII = 128 };

bool fonts_open(Fonts *fonts, Canvas *canvas, const Folders *folders, Error *error) {
    fonts->canvas = canvas;
    if (TTF_Init() != 0)
        return FAIL(error, "cannot draw text: %s", TTF_GetError());
    for (int size = 0; size < FONT_COUNT; size++) {
        // From memory, or FreeType would go back to the file for every glyph.
        Text *file = &fonts->files[FACES[size].bold];
        const Path path = path_in(folders->assets, "%s.ttf", FACES[size].bold ? "bold" : "regular");
        if (!file->data && !file_read(path.text, 64, file, error))
            return FAIL_AT(error, "cannot load the font");
        fonts->fonts[size].font =
            TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->length), true, 12);
        if (!fonts->fonts[size].font)
            return FAIL(error, "cannot load the font %s: %s", path.text, TTF_GetError());
        TTF_SetFontHinting(fonts->fonts[size].font, TTF_HINTING_LIGHT);
    }
    return true;
}

void fonts_forget(Fonts *fonts) {
    for (Font *font = fonts->fonts; font < fonts->fonts + FONT_COUNT; font++) {
        for (int i = 0; i < MAX_GLYPHS; i++)
            picture_free(&font->glyphs[i].picture);
        *font = (Font){.font = font->font};
    }
    fonts->scale = 0;
    fonts->warmed = 0;
}

void fonts_close(Fonts *fonts) {
    fonts_forget(fonts);
    for (int size = 0; size < FONT_COUNT; size++)
        TTF_CloseFont(fonts->fonts[size].font);
    text_free(&fonts->files[0]);
    text_free(&fonts->files[1]);
    TTF_Quit();
}

void fonts_fit(Fonts *fonts) {
    if (fonts->scale == fonts->canvas->scale)
        return;
    fonts_forget(fonts);
    fonts->scale = fonts->canvas->scale;
    for (int size = 0; size < FONT_COUNT; size++) {
        Font *font = &fonts->fonts[size];
        TTF_SetFontSize(font->font, max_int((int)lround(FACES[size].size * fonts->scale), 4));
        TTF_GlyphMetrics32(font->font, '0', NULL, NULL, NULL, NULL, &font->advance);
        font->advance = max_int(font->advance, 1);
        font->height = TTF_FontHeight(font->font);
    }
}

// ASCII has the first half of the table. Other characters share the second, until it is full.
static Glyph *glyph_for(Font *font, uint32_t code) {
    uint32_t index = code;
    if (code >= ASCII) {
        index = ASCII;
        while (index < MAX_GLYPHS && font->glyphs[index].code && font->glyphs[index].code != code)
            index++;
    }
    if (index == MAX_GLYPHS)
        index = code = '?';
    Glyph *glyph = &font->glyphs[index];
    if (!glyph->code) {
        glyph->code = code;
        const SDL_Color white = {255, 255, 255, 255};
        glyph->picture = picture_cut(TTF_RenderGlyph32_Blended(font->font, code, white),
                                     (SDL_Point){0, 0}, false);
    }
    return glyph;
}

bool fonts_warm(Fonts *fonts) {
    // Not the title, whose text never changes.
    static const FontSize WARMED[] = {FONT_SMALL, FONT_BODY, FONT_BOLD, FONT_LARGE};
    enum { PRINTABLE = '~' - ' ', TOTAL = PRINTABLE * COUNT_OF(WARMED), AT_A_TIME = 12 };
    const int end = min_int(fonts->warmed + AT_A_TIME, TOTAL);
    for (; fonts->warmed < end; fonts->warmed++)
        glyph_for(&fonts->fonts[WARMED[fonts->warmed / PRINTABLE]],
                  (uint32_t)('!' + fonts->warmed % PRINTABLE));
    return fonts->warmed < TOTAL;
}

static double advance_of(const Fonts *fonts, FontSize size) {
    return fonts->fonts[size].advance / fonts->canvas->viewport.zoom;
}

double text_width(const Fonts *fonts, FontSize size, const char *text) {
    return utf8_length(text) * advance_of(fonts, size);
}

static int columns_for(const Fonts *fonts, Style style) {
    return style.max_width == 0
               ? INT16_MAX
               : max_int((int)(style.max_width / advance_of(fonts, style.size)), 1);
}

static double draw_characters(Fonts *fonts, SrVec at, Style style, const char *text, int length) {
    Font *font = &fonts->fonts[style.size];
    const int shown = min_int(length, columns_for(fonts, style));
    SDL_Point corner = canvas_nearest_pixel(fonts->canvas, at);
    corner.y -= font->height / 2;
    corner.x -= (int)(shown * font->advance * align_share(style.align));
    for (int i = 0; i < shown && style.colour & 0xFF; i++, corner.x += font->advance) {
        const uint32_t code = utf8_next(&text);
        Glyph *glyph = glyph_for(font, i == shown - 1 && shown < length ? ELLIPSIS : code);
        draw_picture(fonts->canvas, &glyph->picture, corner, 1, style.colour);
    }
    return shown * advance_of(fonts, style.size);
}

double draw_text(Fonts *fonts, SrVec at, Style style, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return draw_characters(fonts, at, style, text, utf8_length(text));
}

int draw_paragraph(Fonts *fonts, SrVec at, Style style, double line_height, const char *text) {
    const int columns = columns_for(fonts, style);
    int lines = 0;
    for (; *text; lines++) {
        const char *end = text;
        const char *after_space = NULL;
        int length = 0;
        int before_space = 0;
        for (; *end && *end != '\n' && (length < columns || *end == ' '); length++)
            if (utf8_next(&end) == ' ') {
                after_space = end;
                before_space = length;
            }
        const bool at_space = *end && *end != '\n' && after_space;
        draw_characters(fonts, (SrVec){at.x, at.y + lines * line_height}, style, text,
                        min_int(at_space ? before_space : length, columns));
        text = at_space ? after_space : end + (*end == '\n');
    }
    return lines;
}
