// Choosing a preset: the pages that list them and the recent tunings, and cycling through them.
#include "app/overlays/overlays.h"

#include "motion/scalar.h"
#include "tuning/history.h"

void browser_free(Browser *browser) {
    preset_list_free(&browser->list);
}

void browser_scan_recent(Browser *browser, const Folders *folders) {
    recent_scan(&browser->list, folders);
    browser->shows_recent = true;
    browser->has_recent = browser->list.count > 0;
    browser->described = -1;
}

static void leave_out_swarm(PresetList *list) {
    int kept = 0;
    for (const PresetRef *it = list->presets; it < list->presets + list->count; it++)
        if (it->kind != PRESET_BUILT_IN || strcmp(it->name, "swarm") != 0)
            list->presets[kept++] = *it;
    list->count = kept;
}

int browser_scan(Browser *browser, const Editor *editor) {
    const History *history = &editor->history;
    PresetList *list = &browser->list;
    browser_scan_recent(browser, history->folders);
    browser->shows_recent = false;
    preset_list_scan(list, history->folders);
    if (editor->hides_swarm)
        leave_out_swarm(list);
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->presets[i].path.text, history->now.source.path.text) == 0)
            return i;
    return -1;
}

static const char *note_for(PresetKind kind) {
    return kind == PRESET_BUILT_IN ? "built in" : kind == PRESET_OWN ? "yours" : "";
}

void browser_fill_menu(Browser *browser, Menu *menu) {
    const PresetList *list = &browser->list;
    const int selected = menu_selected(menu);
    FORMAT(menu->title, "%s", browser->shows_recent ? "Recent" : "Presets");
    for (int i = 0; i < min_int(list->count, MAX_MENU_ITEMS - 1); i++)
        FORMAT(menu_add(menu, ACTION_LOAD_PRESET, i, "%s", list->presets[i].name)->note, "%s",
               note_for(list->presets[i].kind));
    if (browser->has_recent && !browser->shows_recent)
        menu_add(menu, ACTION_OPEN_PAGE, PAGE_RECENT, "Recent");
    if (selected >= list->count)
        FORMAT(browser->description, "What you tuned and did not save, the newest first.");
    else if (browser->described != selected)
        preset_describe(&list->presets[selected], browser->description,
                        sizeof browser->description);
    browser->described = selected;
    FORMAT(menu->footer, "%s ", browser->description); // never empty, so the menu keeps its height
}

// A broken file is passed over, or cycling would stop at it for good.
void browser_cycle(Browser *browser, Editor *editor, int direction) {
    const PresetList *list = &browser->list;
    int current = browser_scan(browser, editor);
    if (current < 0 && direction < 0) // from a tuning that is not listed, the last comes first
        current = 0;
    for (int step = 1; step <= list->count; step++) {
        const PresetRef *ref = &list->presets[wrap_int(current + step * direction, list->count)];
        Preset preset;
        Error error;
        if (preset_read(ref->path.text, NULL, &preset, &error)) {
            editor_try(editor, ref);
            return;
        }
    }
}
