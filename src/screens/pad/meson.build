sdl_sources += files(
  'controls_view.c',
  'guide_view.c',
  'pad_screen.c',
  'stick_view.c',
  'tester.c',
  'tester_view.c',
)
