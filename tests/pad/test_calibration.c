#include "formats/calibration.h"
#include "support/check.h"

static const char GUID[] = "030000005e0400008e02000014010000";

static SrStickParams loaded(const Folders *folders, const char *guid) {
    SrStickParams stick = tuned("stick.deadzone=0.33").stick;
    Error error;
    assert_ok(calibration_load(folders, guid, &stick, &error), error);
    return stick;
}

static bool save(const Folders *folders, const char *guid, const char *values, Error *error) {
    const SrParams before = sr_params_default();
    const SrParams after = tuned(values);
    return calibration_save(folders, guid, &before.stick, &after.stick, error);
}

TEST(a_stored_calibration_opens_whole) {
    const Folders folders = {.user = TEST_DATA "v2/"};
    SrParams params = sr_params_default();
    params.stick = loaded(&folders, GUID);
    const SrParams wanted =
        tuned("stick.shape=scaled_radial stick.deadzone=0.23 stick.outer=0.11 stick.curve=0.25 "
              "stick.centre_x=-0.17 stick.centre_y=0.04 stick.invert_y=on");
    assert_true(sr_params_equal(&params, &wanted));
}

TEST(each_pad_has_its_own_and_two_windows_keep_both_edits) {
    const Folders folders = scratch_folders();
    Error error;
    assert_ok(save(&folders, GUID, "stick.centre_x=0.125", &error), error);
    assert_ok(save(&folders, GUID, "stick.outer=0.2", &error), error);
    assert_exactly(loaded(&folders, GUID).centre_x, 0.125);
    assert_exactly(loaded(&folders, GUID).outer, 0.2);
    assert_false(calibration_exists(&folders, "another"));
    assert_exactly(loaded(&folders, "another").deadzone, 0.33);
}

TEST(a_file_that_cannot_be_read_is_named_and_left_alone) {
    static const char *const BAD[][2] = {{"[sinerun]\nversion = 99\n", "newer"},
                                         {"[stick]\ndeadzone = 7\n", "pad.ini:2"},
                                         {"[player]\nturn = 2\n", "pad.ini:2: unknown key 'turn'"}};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        const Folders folders = scratch_folders();
        Error error;
        assert_ok(save(&folders, "pad", "", &error), error);
        const Path path = write_user_file(&folders, "calibrations/pad.ini", BAD[i][0]);
        assert_false(save(&folders, "pad", "stick.outer=0.2", &error));
        assert_contains(error.message, BAD[i][1]);
        assert_file_contains(path.text, BAD[i][0]);
    }
}

RUN_TESTS(CASE(a_stored_calibration_opens_whole),
          CASE(each_pad_has_its_own_and_two_windows_keep_both_edits),
          CASE(a_file_that_cannot_be_read_is_named_and_left_alone))
