sdl_sources += files(
  'arena_play.c',
  'arena_view.c',
  'cards.c',
  'cast.c',
  'castle_play.c',
  'castle_view.c',
  'hud.c',
  'play.c',
  'play_menu.c',
  'play_screen.c',
  'title_view.c',
)
