id: tracks-gravebloom
name: Gravebloom
ruleset: tracks
class: painkiller
genre: fantasy
img: modules/comedown/icons/grave-flowers.svg
price: 200
description: Grey petals that make the living feel as little as the dead, and look much like them. The pallor takes
  weeks to lift.
onset: 1 minute
duration: 8 hours
benefit:
  modifiers:
    - stat: saves
      value: 4
      against: pain
  reminders:
    - Mindless undead take the user for one of their own until attacked.
onsetFeeling: Your fingertips go cold.
highFeeling: You feel as little as the dead.
withdrawalFeeling: Being alive hurts all over.
rules:
  dc: 16
  addictionDc: 14
  poisonTracks:
    - cha
  addiction:
    - physical
    - mental
  tenacity: 3
