id: tau
name: Tau
factions: [Tau Empire]

rules:
  - { id: multi-tracker, name: Multi-tracker, effects: [modify: { weaponsFired: +1 }] }
  - id: supporting-fire
    name: Supporting Fire
    text: Its whole unit must have it.
    effects: [modify: { supportingFire: { set: 6 } }]
  - { id: target-lock, name: Target Lock, effects: [ability: targetLock] }

weaponRules:
  - { id: markerlight, name: Markerlight, aliases: [Target Acquired], only: ranged, effects: [procedure: markerlight] }
  - id: marker-guided
    name: Marker-guided
    text: A markerlight gives it to one seeker missile.
    only: ranged
    effects:
      - handling: { is: [barrage, ignoresCover] }
      - { when: { snapShot: false }, modify: { shotSkill: { set: 5 } } }
  - id: pinpoint
    name: Pinpoint
    text: Markerlights give it for one volley.
    only: ranged
    parameter: { takes: number, usual: 1 }
    effects: [modify: { shotSkill: '{}' }]

conditions:
  - { id: marked, name: Marked, counts: markerlight, lasts: this-phase, effects: [procedure: spend-markerlights] }
