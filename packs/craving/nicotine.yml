id: craving-nicotine
name: Nicotine
ruleset: craving
class: stimulant
genre: modern
price: 1
img: modules/comedown/icons/cigarette.svg
description: Five minutes outside and a steadier hand. The effect is slight, and the craving comes round quickly.
duration: 30 minutes
benefit:
  modifiers:
    - stat: wisChecks
      value: 1
highFeeling: You feel your thoughts fall into line.
withdrawalFeeling: Everyone is getting on your nerves.
rules:
  potency: 0
  addictionModifier: 1
  interval: 12 hours
