foreach name : [
  'body.svg',
  'courtyard.svg',
  'head.svg',
  'heart.svg',
  'icon.svg',
  'legs.svg',
  'night.svg',
  'rune.svg',
]
  configure_file(input: name, output: name, copy: true, install_dir: data_dir / 'sprites')
endforeach
