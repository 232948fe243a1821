#include "base/number.h"
#include "support/check.h"

TEST(every_number_reads_back_exactly) {
    Random random = {1};
    for (int i = 0; i < 300000; i++) {
        const int exponent = random_below(&random, 100) - 40;
        const double value = ldexp(i % 5 ? random_between(&random, -1, 1) : 1, exponent);
        assert_exactly(strtod(number_exact(value).text, NULL), value);
    }
}

TEST(short_numbers_stay_short) {
    for (int thousandths = -20000; thousandths <= 20000; thousandths++) {
        char wanted[32];
        FORMAT(wanted, "%g", thousandths / 1000.0);
        assert_string_equal(number_exact(thousandths / 1000.0).text, wanted);
    }
    assert_string_equal(number_exact(-0.0).text, "0");
    assert_string_equal(number_exact(0.05 / 3).text, "0.016666666666666666");
}

TEST(typed_numbers_are_read_or_refused) {
    const struct {
        const char *text;
        double value;
    } good[] = {{"1,5", 1.5}, {"0,050", 0.05}, {"1,0625", 1.0625},
                {"+.5", 0.5}, {"2e-2", 0.02},  {"\u22123", -3}};
    const char *const bad[] = {"", "nan", "inf", "0x10", "1e999", "4 px", "1.2.3", "1,2,3", "-"};
    double value = 0;
    Error error;
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_ok(number_parse(good[i].text, &value, &error), error);
        assert_exactly(value, good[i].value);
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(number_parse(bad[i], &value, &error));
    assert_false(number_parse("1,500", &value, &error));
    assert_contains(error.message, "write 1500, or 1.5 if the comma is a decimal mark");
}

RUN_TESTS(CASE(every_number_reads_back_exactly), CASE(short_numbers_stay_short),
          CASE(typed_numbers_are_read_or_refused))
