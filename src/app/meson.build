sdl_sources += files(
  'app.c',
  'chrome.c',
  'commands.c',
  'events.c',
  'help.c',
  'menus.c',
)
