core_sources += files(
  'check.c',
  'export.c',
  'expression.c',
  'phrases.c',
  'printer.c',
  'project.c',
  'template.c',
  'values.c',
)
