id: severity-pixie-snuff
name: Pixie Snuff
ruleset: severity
class: stimulant
genre: fantasy
img: modules/comedown/icons/pollen-dust.svg
price: 45
description: A glittering pinch that makes the feet light. The sneezing afterwards can be heard a street away.
duration: 1 minute
benefit:
  modifiers:
    - stat: speed
      value: 10
    - stat: reflex
      value: 2
crash:
  modifiers:
    - stat: initiative
      value: -2
    - stat: skill.stealth
      value: -10
crashDuration: 10 minutes
highFeeling: Your feet barely trouble the ground.
crashFeeling: You feel an enormous sneeze coming.
withdrawalFeeling: Your boots feel full of lead.
rules:
  dc: 14
  route: powder
