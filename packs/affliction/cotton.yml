id: affliction-cotton
name: Cotton
ruleset: affliction
class: painkiller
genre: modern
img: modules/comedown/icons/pill-drop.svg
price: 12
description: A white lozenge from a field medic's kit. Pain goes on happening, but somewhere else, and to somebody slower.
onset: 1 round
onsetFeeling: Your tongue goes soft and thick.
highFeeling: The pain is happening to someone else.
withdrawalFeeling: Every old wound reports for duty.
rules:
  dc: 17
  maxDuration: 4 hours
  addictionDc: 19
  level: 3
  stages:
    - duration: 1 hour
      effect:
        modifiers:
          - { stat: fortitude, value: 1, type: item }
        tempHp: 1d8 + 2
        tempHpFades: true
    - duration: 1 hour
      effect:
        modifiers:
          - { stat: fortitude, value: 1, type: item }
          - { stat: speed, value: -5, type: status }
        conditions: [clumsy 1]
    - duration: 1 hour
      effect:
        modifiers:
          - { stat: speed, value: -10, type: status }
        conditions: [clumsy 2, stupefied 1]
    - duration: 1 hour
      effect:
        conditions: [unconscious]
