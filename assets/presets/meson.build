foreach name : [
  'analog.ini',
  'castlevania-like.ini',
  'celeste-like.ini',
  'heavy.ini',
  'ice.ini',
  'light.ini',
  'linear.ini',
  'mario-like.ini',
  'post.ini',
  'sine.ini',
  'sonic-like.ini',
  'swarm.ini',
  'tight.ini',
  'topdown.ini',
]
  configure_file(input: name, output: name, copy: true, install_dir: data_dir / 'presets')
endforeach
