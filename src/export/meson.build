core_sources += files(
  'check.c',
  'export.c',
  'expression.c',
  'game_names.c',
  'live.c',
  'phrases.c',
  'printer.c',
  'project.c',
  'template.c',
  'values.c',
)
