export_files = {
  'model': [
    'check',
    'collide',
    'enemy',
    'player-frames',
    'player',
    'run',
    'spawner',
    'stick',
  ],
  'phrases': [
    'braces',
    'c',
    'common',
    'csharp',
    'gdscript',
    'gml',
    'godot',
    'lua',
    'run',
  ],
  'template': [
    'c-check',
    'c-run',
    'c',
    'gdscript-check',
    'gdscript-run',
    'gdscript',
    'gml-run',
    'gml',
    'godot-live',
    'godot-mover',
    'godot-player',
    'godot-run',
    'godot-spawner',
    'godot',
    'lua-live',
    'lua-run',
    'lua',
    'settings',
    'tables',
    'unity-check',
    'unity-class',
    'unity-mover',
    'unity-player',
    'unity-run',
    'unity-spawner',
    'unity',
  ],
}
foreach extension, stems : export_files
  foreach stem : stems
    name = stem + '.' + extension
    configure_file(input: name, output: name, copy: true, install_dir: data_dir / 'export')
  endforeach
endforeach
