unit_tests += files(
  'test_editors.c',
  'test_level_commands.c',
  'test_map_layers.c',
  'test_map_objects.c',
  'test_reach.c',
  'test_roles.c',
)
