id: affliction-courtiers-snuff
name: Courtier's Snuff
ruleset: affliction
class: stimulant
genre: fantasy
img: modules/comedown/icons/powder-bag.svg
price: 30
description: A scented violet powder, taken from the back of the hand before an audience. Every word comes easily, and few who have known that will face a room without it.
onset: 1 minute
onsetFeeling: Violets prickle behind your eyes.
highFeeling: You feel every word land where you aim it.
withdrawalFeeling: You rehearse each sentence, and lose it.
rules:
  dc: 18
  maxDuration: 3 hours
  addictionDc: 22
  virulent: true
  level: 5
  stages:
    - duration: 1 hour
      effect:
        modifiers:
          - { stat: skill.diplomacy, value: 2, type: item }
          - { stat: skill.deception, value: 2, type: item }
    - duration: 1 hour
      effect:
        modifiers:
          - { stat: skill.deception, value: 2, type: item }
          - { stat: will, value: -1, type: status }
    - duration: 1 hour
      effect:
        conditions: [stupefied 2]
