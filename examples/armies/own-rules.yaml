# A rule with effects is enforced by the referee. docs/own-rules.md explains how to write them.
name: The Vigil
units:
  - name: Standard Bearer
    slot: hq
    points: 90
    models:
      - name: Standard Bearer
        type: Infantry (Character)
        ws: 5
        bs: 4
        s: 4
        t: 4
        w: 2
        i: 4
        a: 2
        ld: 10
        save: 3+
        rules: [Independent Character, Banner of the Vigil]
        weapons: [Bolt pistol, Power sword]
  - name: Watchmen
    slot: troops
    points: 160
    models:
      - { name: Watchman, count: 10, ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, save: 3+, weapons: [Boltgun] }
  - name: Hull Hunters
    slot: heavy-support
    points: 180
    models:
      - name: Hunter
        count: 5
        ws: 4
        bs: 4
        s: 4
        t: 4
        w: 1
        i: 4
        a: 1
        ld: 8
        save: 3+
        rules: [Trophy Takers]
        weapons: [Autocannon]
glossary:
  - name: Banner of the Vigil
    effects:
      - { who: { aura: 6, side: friends }, grant: Feel No Pain (5+) }
  - name: Trophy Takers
    effects:
      - { who: unit, when: { against: Vehicle }, reroll: { roll: penetration, which: failures } }
