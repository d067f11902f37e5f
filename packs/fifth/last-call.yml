id: fifth-last-call
name: Last Call
ruleset: fifth
class: stimulant
genre: modern
img: modules/comedown/icons/coffee-cup.svg
price: 3
description: Four espressos and a syrup, with a warning in very small print. Night drivers order two.
onset: 10 minutes
duration: 2 hours
benefit:
  modifiers:
    - stat: initiative
      value: 2
drawback:
  modifiers:
    - stat: skill.sleight-of-hand
      value: -2
crash:
  modifiers:
    - stat: initiative
      value: -2
crashDuration: 1 hour
onsetFeeling: Your teeth begin to hum.
highFeeling: You feel good for another hundred miles.
crashFeeling: The road swims before you.
withdrawalFeeling: A headache knocks, and keeps knocking.
rules:
  dc: 9
