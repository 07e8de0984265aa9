id: necrons
name: Necrons

rules:
  - id: living-metal
    name: Living Metal
    effects:
      - ignore: shaken
      - { when: { is: Heavy }, repair: 6 }
  - { id: quantum-shielding, name: Quantum Shielding, effects: [procedure: quantum-shielding] }
  - id: reanimation-protocols
    name: Reanimation Protocols
    parameter: { takes: roll, usual: 5+ }
    effects: [procedure: reanimation]

weaponRules:
  - id: gauss
    name: Gauss
    only: ranged
    effects:
      - { modify: { wound: { atMost: 6 } }, onSix: { roll: penetration, glances: true } }
  - id: tesla
    name: Tesla
    only: ranged
    effects:
      - { when: { snapShot: false }, onSix: { roll: hit, extraHits: 2 } }

conditions:
  - { id: unshielded, name: Unshielded, text: A penetrating hit has brought its quantum shielding down for good. }
