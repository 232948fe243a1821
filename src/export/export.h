// Writes a tuning as code for an engine: the model, printed in its language, within its own glue.
// All of that is in assets/export; printing.h says how to read it.
#pragma once

#include "base/file.h"
#include "formats/preset.h"
#include "formats/script.h"

typedef enum {
    ENGINE_GODOT,
    ENGINE_UNITY,
    ENGINE_GML,
    ENGINE_LUA,
    ENGINE_GDSCRIPT,
    ENGINE_C,
    ENGINE_COUNT,
} Engine;

// The first four are in the order of --only. The usual part is all of a module, and the player of
// a controller. A mover is a controller's player, less the input and the moving.
typedef enum { PART_RUN, PART_PLAYER, PART_MOVER, PART_ENEMY, PART_USUAL, PART_COUNT } ExportPart;

typedef struct {
    const char *name;              // on the command line
    const char *title;             // in the window
    const char *comment;           // what begins a comment
    bool is_controller;            // it has a script for each part, rather than one module
    const char *files[PART_COUNT]; // each part's usual name
} EngineInfo;

extern const EngineInfo ENGINES[ENGINE_COUNT];

enum { MAX_CHECK_TICKS = 20000 };

// Ten seconds of running, stopping, turning, part tilts, diagonals, and jumps held and tapped.
#define DEFAULT_CHECK                                                                              \
    "1*60,0*30,-1*60,1*50,0.4*60,0*30,1j*50,0j*10,0*10,0j*3,"                                      \
    "-0.6*47,1:-1*50,0:1*40,-0.3:0.5*50,0*50"

typedef struct {
    Engine engine;
    ExportPart part;
    const SrParams *params;
    const char *preset_name; // may end in "*" or ", changed"
    const char *path;        // where it is going, or NULL
    const Script *check;     // if set, a whole program that runs this input and checks the result
} Export;

// Appends the code, with its seal, to `out`, which is empty.
bool export_write(Text *out, const Export *request, const Folders *folders, Error *error);

// The name of a file that holds a part of this tuning: hero_player.gd, or HeroPlayer.cs.
Path export_named_file(const Export *request);

// What an export is of.
typedef struct {
    Engine engine;
    ExportPart part; // PART_USUAL only for a whole module
    bool is_check;
    char tuning[PRESET_NAME_SIZE];
    bool is_edited;
} ExportIdentity;

// An export's last line is a seal: a comment with a hash of the rest. False if the text has none.
// Other line endings, a byte order mark and blanks at the end are no edit.
bool export_identify(const Text *file, ExportIdentity *identity);

// What an export's opening comment says to do once it is saved, if that is short; else empty.
typedef struct {
    char words[320];
    char lines[512]; // of code, to add to the game
} ExportSteps;
void export_read_steps(const char *code, ExportSteps *steps);

// A preset's name as an identity has it.
typedef struct {
    char text[PRESET_NAME_SIZE];
} BareName;
BareName export_bare_name(const char *preset_name);

// Where a running game looks for this tuning's live values, from its project's folder.
#define LIVE_FOLDER ".sinerun/"
Path export_live_file(const char *preset_name);

// Writes `code` whole or not at all. It replaces only a blank file, a new GameMaker Script, or an
// export of the same part for the same engine that has not been edited.
bool export_save(const char *path, const Text *code, Error *error);
