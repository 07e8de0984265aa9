# yaml-language-server: $schema=../../docs/army-list.schema.json
# Units and weapons of your own, beside one from the catalogue.
name: The Iron Vigil
units:
  - turmiel
  - name: Ancient Ezrael
    slot: elites
    victoryPoints: 2
    models:
      - name: Dreadnought
        type: walker
        ws: 4
        bs: 4
        s: 6
        w: 3
        i: 4
        a: 2
        armour: 12/12/10
        weapons: [Sunlance, power-fist]
        points: 125
  - name: Vigil Scouts
    slot: troops
    points: 75
    models:
      - name: Scout
        count: 5
        ws: 3
        bs: 3
        s: 4
        t: 4
        w: 1
        i: 4
        a: 1
        ld: 8
        save: 4+
        weapons: [Scrap carbine, Boarding axe]
        rules: [no-fear, stealth]
weapons:
  - name: Sunlance
    range: 36"
    strength: 8
    ap: 2
    type: Assault 2, Gets Hot
  - name: Scrap carbine
    range: 18"
    strength: 4
    ap: none
    type: Assault 2
  - name: Boarding axe
    strength: "+1"
    ap: 5
    type: Melee
