sdl_sources += files(
  'lab.c',
  'lab_pattern.c',
  'lab_view.c',
  'menu.c',
  'panel.c',
  'play.c',
  'play_view.c',
  'rows.c',
  'shell.c',
  'tester.c',
  'tester_sticks.c',
  'tester_view.c',
)
