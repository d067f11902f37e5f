id: affliction-night-shift
name: Night Shift
ruleset: affliction
class: stimulant
genre: modern
img: modules/comedown/icons/medicine-pills.svg
price: 2
description: Something to keep the eyes open, sold in foil strips at truck stops. The second half of the night is paid for in the morning.
onset: 10 minutes
onsetFeeling: A bitter buzz gathers in your jaw.
highFeeling: You feel as if morning will never come.
withdrawalFeeling: Your eyelids weigh a pound apiece.
rules:
  dc: 14
  maxDuration: 8 hours
  maxStage: 1
  level: 0
  stages:
    - duration: 2 hours
      effect:
        modifiers:
          - { stat: skill.perception, value: 1, type: item }
          - { stat: saves, value: 2, type: item, against: sleep }
    - duration: 2 hours
      effect:
        modifiers:
          - { stat: saves, value: 2, type: item, against: sleep }
        conditions: [clumsy 1]
    - duration: 2 hours
      effect:
        conditions: [fatigued]
