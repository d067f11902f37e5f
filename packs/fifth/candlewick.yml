id: fifth-candlewick
name: Candlewick
ruleset: fifth
class: stimulant
genre: fantasy
img: modules/comedown/icons/candle-light.svg
price: 30
description: Apprentices steep these black threads in their tea before an examination. The mind burns bright, from
  both ends.
onset: 10 minutes
duration: 1 hour
benefit:
  modifiers:
    - stat: intChecks
      dice: +1d4
drawback:
  modifiers:
    - stat: skill.perception
      value: -2
crash:
  modifiers:
    - stat: intChecks
      value: -2
crashDuration: 2 hours
onsetFeeling: A small flame catches behind your eyes.
highFeeling: Every page you ever read lies open.
crashFeeling: Your thoughts gutter and smoke.
withdrawalFeeling: You read one line again and again.
rules:
  dc: 12
  withdrawal:
    modifiers:
      - stat: intChecks
        value: -2
      - stat: wisChecks
        value: -2
