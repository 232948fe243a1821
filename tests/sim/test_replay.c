#include "formats/replay_file.h"
#include "formats/scores.h"
#include "formats/settings.h"
#include "input/bindings.h"
#include "platform/mappings.h"
#include "support/check.h"
#include "tuning/history.h"

#define EDITED TEST_DATA "v1/edited.replay"

// Returns the first tick that differs, 0 if none does, or -1 if the file is refused.
static int outcome_of(const char *text, Error *error) {
    const Folders folders = scratch_folders();
    Replay replay = {0};
    World world = {0};
    const bool read =
        replay_load(&replay, write_user_file(&folders, "run.replay", text).text, error);
    const int outcome = read ? replay_verify(&replay, &world) : -1;
    replay_free(&replay);
    world_free(&world);
    return outcome;
}

TEST(a_replay_is_written_as_it_was_read) {
    const Folders folders = scratch_folders();
    const Path copy = path_in(folders.user, "copy");
    Replay replay = {0};
    World world = {0};
    Error error;
    assert_ok(replay_load(&replay, EDITED, &error) && replay_save(&replay, copy.text, &error),
              error);
    const int ticks = replay.tick_count;
    const int edits = replay.edit_count;
    replay_free(&replay);
    assert_ok(replay_load(&replay, copy.text, &error), error);
    assert_true(edits > 0 && replay.edit_count == edits && replay.tick_count == ticks);
    assert_int_equal(replay_verify(&replay, &world), 0);
    replay.ticks[1233].hash ^= 1;
    assert_int_equal(replay_verify(&replay, &world), 1234);
    replay.ticks[0].input = (TickInput){.buttons = BUTTON_LEFT};
    assert_int_equal(replay_verify(&replay, &world), 1);
    replay_free(&replay);
    world_free(&world);
}

TEST(a_file_as_an_editor_saves_it_reads_as_the_clean_one) {
    const char *const endings[] = {"\r\n", "\r", " \t\n", "  \r\n\r\n"};
    Text clean = read_file(EDITED);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Text saved = {0};
        text_printf(&saved, "\xEF\xBB\xBF");
        for (const char *next = clean.data; *next;) {
            const char *line = next;
            const int length = (int)text_line(line, &next);
            text_printf(&saved, "%.*s%s", length, line, endings[i]);
        }
        Error error;
        assert_ok(outcome_of(saved.data, &error) == 0, error);
        const Folders folders = scratch_folders();
        assert_true(replay_is_at(write_user_file(&folders, "run", saved.data).text));
        text_free(&saved);
    }
    text_free(&clean);
}

TEST(only_an_edit_that_affects_play_makes_a_replay_tuned) {
    const char *const harmless = "stick.deadzone stick.centre_x units.tile spawn.x spawn.y ";
    const char *const tuning = "player.width jump.fall enemy.life spawn.spin spawn.rate ";
    const SrParams params = sr_params_default();
    Replay replay = {0};
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        char word[64];
        FORMAT(word, "%s ", param->key);
        replay_start(&replay, MODE_ARENA, NULL, 1, &params);
        replay_add_edit(&replay, param, param->max);
        assert_true(!strstr(harmless, word) || !replay_was_tuned(&replay));
        assert_true(!strstr(tuning, word) || replay_was_tuned(&replay));
    }
    replay_free(&replay);
}

TEST(a_file_cut_anywhere_is_refused) {
    Text text = read_file(EDITED);
    Error error;
    for (size_t length = text.length - 2; length > 20;
         length -= length > text.length - 30 ? 1 : length / 7) {
        text.data[length] = '\0';
        assert_int_equal(outcome_of(text.data, &error), -1);
        assert_contains(error.message, "truncated");
    }
    text_free(&text);
}

TEST(a_corrupt_foreign_or_newer_file_says_which) {
    const char *const cases[][2] = {
        {"sinerun replay 4\nend 0\n", "newer sinerun"},
        {"[player]\n", "not a sinerun replay"},
        {"", "empty"},
        {"\xFF\xFEs", "UTF-16"},
        {"sinerun replay 1\nmode lab\n0 0 99 0\nend 1\n", "run.replay:3: corrupt"},
        {"sinerun replay 1\nmode lab\nedit 5 player.turn=2\nend 0\n", "run.replay:3: corrupt"},
        {"sinerun replay 1\nset player.turn=900\nend 0\n", "run.replay:2: player.turn"},
        {"sinerun replay 1\nmode play\nend 0\n", "corrupt"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_int_equal(outcome_of(cases[i][0], &error), -1);
        assert_contains(error.message, cases[i][1]);
    }
}

// These files are never regenerated: every later release must open them as they are.
TEST(every_stored_format_of_version_1_opens) {
    const Folders folders = {TEST_ASSETS, TEST_DATA "v1/"};
    const SrParams defaults = sr_params_default();
    const SrParams hero =
        tuned("player.max_speed=5.5 player.turn=3 jump.height=90 enemy.mirror=side");
    SrParams autosaved = hero;
    autosaved.stick.deadzone = 0.31;
    History *tuning = calloc(1, sizeof *tuning);
    ScoreTable scores = {0};
    Settings settings = {0};
    Bindings bindings;
    SDL_Init(SDL_INIT_GAMECONTROLLER);
    Error error;
    assert_ok(autosave_restore(tuning, &folders, &error) &&
                  scores_load(&folders, scores_table_id(&defaults, 0), &scores, &error) &&
                  settings_load(&settings, &folders, &error) &&
                  bindings_load(&bindings, &folders, &error),
              error);
    assert_true(sr_params_equal(&tuning->now.params, &autosaved) &&
                sr_params_equal(&tuning->now.as_loaded, &hero));
    assert_true(scores.best[0].points == 12450 && scores.best[1].wave == 2 &&
                settings.volume == 3 && !settings.shake);
    assert_int_equal(bindings_lookup(&bindings, SDL_SCANCODE_C, SCOPE_PLAY), ACTION_JUMP);
#ifdef __linux__
    assert_ok(mappings_load_stored(&folders, &error), error);
    char *mapping = SDL_GameControllerMappingForGUID(
        SDL_JoystickGetGUIDFromString("03000000341200007856000000000000"));
    assert_contains(mapping, "leftx:a3~");
    SDL_free(mapping);
#else // each system numbers a pad's controls in its own way
    assert_false(mappings_load_stored(&folders, &error));
    assert_contains(error.message, "this mapping is for Linux");
#endif
    free(tuning);
    SDL_Quit();
}

RUN_TESTS(CASE(a_replay_is_written_as_it_was_read),
          CASE(a_file_as_an_editor_saves_it_reads_as_the_clean_one),
          CASE(only_an_edit_that_affects_play_makes_a_replay_tuned),
          CASE(a_file_cut_anywhere_is_refused), CASE(a_corrupt_foreign_or_newer_file_says_which),
          CASE(every_stored_format_of_version_1_opens))
