sdl_sources += files(
  'bench.c',
  'deliver.c',
  'dispatch.c',
  'export.c',
  'level.c',
  'listings.c',
  'measure.c',
  'options.c',
  'pad.c',
  'reach.c',
  'window.c',
)
