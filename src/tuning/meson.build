core_sources += files(
  'autosave.c',
  'editor.c',
  'feel.c',
  'feel_requests.c',
  'history.c',
  'recent.c',
  'solver.c',
  'solver_run.c',
  'source_file.c',
  'tunables.c',
  'tunables_scale.c',
  'tuning.c',
)
