id: affliction-owlwort
name: Owlwort
ruleset: affliction
class: stimulant
genre: fantasy
img: modules/comedown/icons/eyedropper.svg
price: 6
description: A grey sap that burglars drip into their eyes. It opens the pupils until a cellar looks like noon, and they are slow to close again.
onset: 1 minute
onsetFeeling: Your eyes sting and widen.
highFeeling: You feel the dark open like a door.
withdrawalFeeling: Shadows crowd in, and will not part.
rules:
  dc: 16
  maxDuration: 4 hours
  level: 2
  redoseRestarts: true
  stages:
    - duration: 1 hour
      effect:
        modifiers:
          - { stat: sense.darkvision, value: 60 }
          - { stat: skill.perception, value: 1, type: item }
    - duration: 1 hour
      effect:
        modifiers:
          - { stat: sense.darkvision, value: 60 }
        conditions: [dazzled]
    - duration: 1 hour
      effect:
        conditions: [dazzled, stupefied 1]
