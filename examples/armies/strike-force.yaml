# yaml-language-server: $schema=../../docs/army-list.schema.json
# Catalogue units: some as they come in the box, some resized and re-armed.
name: Vengeful Blade
warlord: Balthasar
units:
  - balthasar
  - barachiel
  - unit: raphael
    name: Squad Haniel
    size: 7
    leader:
      name: Haniel
      wargear: [power-fist]
    wargear: [flamer]
  - unit: arion
    size: 6
    wargear:
      plasma-gun: 2
