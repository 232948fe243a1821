unit_tests += files(
  'test_corpus.c',
  'test_params.c',
  'test_preset.c',
  'test_units.c',
)
