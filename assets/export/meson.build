foreach language : ['c', 'gdscript', 'gml', 'lua']
  name = language + '.template'
  configure_file(input: name, output: name, copy: true, install_dir: data_dir / 'export')
endforeach
