unit_tests += files('test_export.c', 'test_printer.c')

# The slow ones are the long form, which CI runs.
exports_script = find_program('../e2e/exports.sh')
engines_script = find_program('../e2e/engines.sh')
build_root = meson.project_build_root()
test('exports_all', exports_script, args: [build_root, 'all'], depends: game, suite: 'slow', timeout: 1800)
test('engine_gml', engines_script, args: [build_root, 'gml', '6'], depends: game, suite: 'e2e', timeout: 1800)
foreach engine : ['godot', 'unity', 'lua']
  args = [build_root, engine, '48']
  test('engine_' + engine, engines_script, args: args, depends: game, suite: 'slow', timeout: 1800)
endforeach

foreach engine : ['godot', 'love']
  args = [build_root, engine]
  test('live_' + engine, find_program('../e2e/live.sh'), args: args, depends: game, suite: 'slow', timeout: 600)
endforeach
