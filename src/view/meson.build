sdl_sources += files(
  'actors.c',
  'camera.c',
  'effects.c',
  'feedback.c',
  'feel_card.c',
  'heads.c',
  'level_view.c',
  'plots.c',
)
subdir('art')
