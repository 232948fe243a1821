#include "screens/lab/place.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void place_free(Place *place) {
    map_free(&place->map);
    name_list_free(&place->solids);
    name_list_free(&place->opened);
    level_list_free(&place->built_in);
    question_close(&place->question);
}

static bool lists(const NameList *list, const char *name) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->names[i], name) == 0)
            return true;
    return false;
}

static Path absolute(const char *path) {
    Path whole;
    os_absolute_path(path, whole.text);
    return whole;
}

bool place_is_at(const Place *place, const char *path) {
    return place_has_map(place) &&
           strcmp(absolute(place->map.path.text).text, absolute(path).text) == 0;
}

void place_adopt(Place *place, Map *map, const LevelRequest *request, const Folders *folders) {
    NameList solids = {0}; // copied first, since the request may borrow the old ones
    for (int i = 0; i < request->solid_count; i++)
        name_list_add(&solids, request->solids[i]);
    name_list_free(&place->solids);
    place->solids = solids;

    map_free(&place->map);
    place->map = *map;
    *map = (Map){0};
    place->is_out_of_date = false;

    const char *path = place->map.path.text;
    const Path built_in = path_in(folders->assets, "levels/");
    place->is_built_in = strncmp(path, built_in.text, strlen(built_in.text)) == 0;
    if (!place->is_built_in && !lists(&place->opened, absolute(path).text))
        name_list_add(&place->opened, absolute(path).text);
}

LevelRequest place_request(const Place *place) {
    return (LevelRequest){place->map.path.text, place->solids.names, place->solids.count};
}

void place_await_mend(Place *place, Map *failed) {
    watch_list_free(&place->map.files);
    place->map.files = failed->files;
    failed->files = (WatchList){0};
    place->is_out_of_date = true;
}

// Layers are chosen by name, so two of one name are one item.
void question_ask(LayerQuestion *question, const Map *map) {
    question_close(question);
    question->path = map->path;
    question->ticked = memory_zeroed((size_t)(map->layers.count + 1) * sizeof *question->ticked);
    for (int i = 0; i < map->layers.count; i++) {
        const char *name = map->layers.names[i];
        if (lists(&question->layers, name))
            continue;
        question->ticked[question->layers.count] = lists(&map->solid_layers, name);
        name_list_add(&question->layers, name);
    }
}

void question_toggle(LayerQuestion *question, int layer) {
    question->ticked[layer] = !question->ticked[layer];
}

void question_close(LayerQuestion *question) {
    name_list_free(&question->layers);
    free(question->ticked);
    *question = (LayerQuestion){0};
}

NameList question_answer(const LayerQuestion *question) {
    NameList ticked = {0};
    for (int i = 0; i < question->layers.count; i++)
        if (question->ticked[i])
            name_list_add(&ticked, question->layers.names[i]);
    return ticked;
}
