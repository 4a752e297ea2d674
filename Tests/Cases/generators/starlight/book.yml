title: Starlight
