core_sources += files(
  'diagnosis.c',
  'feel.c',
  'solver.c',
  'traps.c',
  'trial.c',
)
