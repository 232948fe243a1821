// The files that the command line asks the window to write.
#include "app/state.h"

#include "base/file.h"
#include "formats/replay_file.h"
#include "formats/scores.h"
#include "formats/script.h"
#include "platform/window.h"

#include <errno.h>

static bool starts_with(const Text *text, const char *start) {
    return strncmp(text->data, start, strlen(start)) == 0;
}

static bool is_log(const Text *text) {
    return starts_with(text, trace_header(false));
}

static bool is_replay(const Text *text) {
    const char *signature = strstr(text->data, "sinerun replay ");
    return signature && signature - text->data <= (ptrdiff_t)strlen("\uFEFF");
}

static const FileKind PICTURE_FILE = {"a screenshot of sinerun's", window_took_picture};
static const FileKind LOG_FILE = {"a log of sinerun's", is_log};
static const FileKind REPLAY_FILE = {"a replay", is_replay};

// Every input is of another kind than these, but for a replay.
bool outputs_check(const OutputPaths *paths, const char *replay, Error *error) {
    const struct {
        const char *option, *path;
        const FileKind *kind;
    } files[] = {{"--record", paths->record, &REPLAY_FILE},
                 {"--log", paths->log, &LOG_FILE},
                 {"--screenshot", paths->screenshot, &PICTURE_FILE},
                 {"--replay", replay, NULL}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        if (files[i].path && files[i].kind && !output_check(files[i].path, files[i].kind, error))
            return FAIL_AT(error, "%s", files[i].option);
        for (int j = 0; j < i; j++)
            if (output_is_same(files[i].path, files[j].path))
                return FAIL(error, "%s and %s name the same file", files[j].option,
                            files[i].option);
    }
    return true;
}

bool outputs_open_log(const OutputPaths *paths, Run *run, Error *error) {
    if (!paths->log)
        return true;
    run->log = (TickLog){.file = fopen(paths->log, "wb"),
                         .is_vertical = editor_params(run->editor)->player.view == SR_VIEW_TOP};
    if (!run->log.file)
        return FAIL(error, "cannot write %s: %s", paths->log, strerror(errno));
    fprintf(run->log.file, "%s\n", trace_header(run->log.is_vertical));
    return true;
}

void outputs_flush_log(const OutputPaths *paths, Run *run) {
    TickLog *log = &run->log;
    if (!log->file || *log->failure.message || (fflush(log->file) == 0 && !ferror(log->file)))
        return;
    error_set(&log->failure, "cannot write %s: %s", paths->log, strerror(errno));
    message_say(run->message, "The log stops here: %s", log->failure.message);
}

bool outputs_close_log(const OutputPaths *paths, Run *run, Error *error) {
    TickLog *log = &run->log;
    if (!log->file)
        return true;
    outputs_flush_log(paths, run);
    const bool closed = fclose(log->file) == 0;
    if (*log->failure.message)
        return FAIL(error, "%s", log->failure.message);
    return closed || FAIL(error, "cannot write %s: %s", paths->log, strerror(errno));
}

bool outputs_save_recording(const OutputPaths *paths, const Screens *screens, Error *error) {
    if (!paths->record)
        return true;
    Timeline *lab = screens_timeline(screens, SCREEN_LAB);
    if (lab->recording) // rewound ticks are recorded again as the cursor passes them
        timeline_seek(lab, lab->head);
    const Replay *replay = screens->host.run->last_played;
    if (!replay)
        replay = screens_timeline(screens, screens->shown)->recording;
    if (!replay || recording_is_worth_more(paths->record, replay))
        return FAIL(error, "nothing was played, so %s was not written", paths->record);
    return replay_save(replay, paths->record, error);
}
