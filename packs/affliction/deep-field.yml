id: affliction-deep-field
name: Deep Field
ruleset: affliction
class: hallucinogen
genre: science-fiction
img: modules/comedown/icons/galaxy.svg
price: 60
description: Navigators breathe it to hold a whole star chart in the mind at once. Stay too long, and the distances begin to look back.
onset: 1 minute
onsetFeeling: The walls drift a little further off.
highFeeling: You hold every star, and its distance.
withdrawalFeeling: Your mind feels like a small, shut room.
rules:
  dc: 23
  maxDuration: 2 hours
  virulent: true
  level: 8
  stages:
    - duration: 30 minutes
      effect:
        modifiers:
          - { stat: intChecks, value: 2, type: item }
          - { stat: saves, value: 2, type: item, against: mental }
    - duration: 30 minutes
      effect:
        modifiers:
          - { stat: intChecks, value: 2, type: item }
        conditions: [frightened 1]
    - duration: 10 minutes
      effect:
        conditions: [frightened 2, stupefied 2]
        typedDamage: [{ dice: 2d6, type: mental }]
    - duration: 1 round
      effect:
        conditions: [confused]
