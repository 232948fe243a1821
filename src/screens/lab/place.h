// The map that the Lab has open: loading it, noticing that it has been saved, the maps opened
// before it, and the question of which layers are solid. A Place owns all of these.
#pragma once

#include "tuning/level_list.h"

// Which layers of a map are solid? All zeros is not being asked.
typedef struct {
    Path path;
    NameList layers;
    bool *ticked; // one for each layer
} LayerQuestion;

// All zeros has no map.
typedef struct {
    Map map;
    NameList solids; // that were named for this map; with none, the remembered ones are used
    bool is_built_in;
    bool is_out_of_date; // the file has been saved since, and cannot be read

    NameList opened; // the paths of the user's maps, the latest last
    LevelList built_in;
    LayerQuestion question;
} Place;

void place_free(Place *place);

static inline bool place_has_map(const Place *place) {
    return place->map.level.stage.bounded;
}

// Whether `path` is that of the map which is open.
bool place_is_at(const Place *place, const char *path);

// Takes over `map`, which was loaded for `request`, and frees the one before.
void place_adopt(Place *place, Map *map, const LevelRequest *request, const Folders *folders);

// How to load the open map again.
LevelRequest place_request(const Place *place);

// After a failed reload: watches the files that `failed` got as far as, where the mend will be.
void place_await_mend(Place *place, Map *failed);

// Asks about `map`, with the layers that are solid in it ticked.
void question_ask(LayerQuestion *question, const Map *map);
void question_toggle(LayerQuestion *question, int layer);
void question_close(LayerQuestion *question);

// The caller frees the list.
NameList question_answer(const LayerQuestion *question);
