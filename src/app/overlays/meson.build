sdl_sources += files(
  'browser.c',
  'help.c',
  'layout.c',
  'menu_view.c',
  'panel.c',
  'preferences.c',
  'strip.c',
  'text_field.c',
  'timings.c',
)
