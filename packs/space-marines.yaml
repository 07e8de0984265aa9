id: space-marines
name: Space Marines

rules:
  - { id: combat-squads, name: Combat Squads, aliases: [Combat Squad], effects: [procedure: combat-squads] }
  - id: drop-pod-assault
    name: Drop Pod Assault
    effects:
      - { procedure: drop-pod-assault, ability: dropPod, grant: Deep Strike }
  - id: inertial-guidance
    name: Inertial Guidance
    aliases: [Inertial Guidance System]
    effects: [ignore: deep strike obstacles]
