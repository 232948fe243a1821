core_sources += files(
  'castle.c',
  'prospect.c',
  'rival.c',
)
