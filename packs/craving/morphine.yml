id: craving-morphine
name: Morphine
ruleset: craving
class: painkiller
genre: modern
price: 40
img: modules/comedown/icons/medical-drip.svg
description: A hospital painkiller that puts a wall of cotton between the patient and the wound.
onset: 1 minute
duration: 4 hours
benefit:
  modifiers:
    - stat: saves
      value: 3
      against: pain
    - stat: rolls
      value: 1
      against: a wound penalty
    - stat: rolls
      value: 1
      against: a wound penalty of 2 or more
drawback:
  modifiers:
    - stat: initiative
      value: -2
    - stat: dexChecks
      value: -1
onsetFeeling: A slow warmth climbs your arm.
highFeeling: You feel the pain through a thick wall.
withdrawalFeeling: You sweat, shiver and cannot lie still.
rules:
  potency: 3
  addictionModifier: 0
  interval: 1 day
