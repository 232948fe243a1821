core_sources += files(
  'error.c',
  'memory.c',
  'number.c',
  'text.c',
)
