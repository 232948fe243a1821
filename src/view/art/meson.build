sdl_sources += files(
  'backdrop.c',
  'figures.c',
  'ground.c',
  'places.c',
  'site.c',
)
