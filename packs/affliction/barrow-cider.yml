id: affliction-barrow-cider
name: Barrow Cider
ruleset: affliction
class: alcohol
genre: fantasy
img: modules/comedown/icons/jug.svg
price: 0.1
description: Pressed from the apples that grow on old grave mounds. One cup makes a farmhand brave, and four lay him out beside the dead.
onset: 10 minutes
onsetFeeling: A cellar chill slides down your throat.
highFeeling: You feel brave, and the dead feel near.
withdrawalFeeling: Every apple smells of turned earth.
rules:
  dc: 13
  maxStage: 2
  level: 0
  onlyDosesWorsen: true
  stages:
    - duration: 30 minutes
      effect:
        modifiers:
          - { stat: saves, value: 1, type: item, against: fear }
    - duration: 30 minutes
      effect:
        modifiers:
          - { stat: saves, value: 2, type: item, against: fear }
          - { stat: skill.perception, value: -1, type: status }
    - duration: 30 minutes
      effect:
        modifiers:
          - { stat: saves, value: 2, type: item, against: fear }
        conditions: [clumsy 1, stupefied 1]
    - duration: 4 hours
      effect:
        conditions: [unconscious]
