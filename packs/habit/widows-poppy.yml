id: habit-widows-poppy
name: Widow's Poppy
ruleset: habit
class: sedative
genre: fantasy
price: 60
img: modules/comedown/icons/poppy.svg
description: A black resin that brings kind dreams and closes no wound. One dose a night is the most that any
  apothecary will sell.
onset: 1 minute
duration: 3 hours
benefit:
  tempHp: 1d6 + 2
  tempHpFades: true
  modifiers:
    - stat: saves
      value: 4
      against: pain
drawback:
  modifiers:
    - stat: speed
      value: -10
    - stat: reflex
      value: -2
crash:
  strain: "4"
  conditions:
    - sickened
crashDuration: 1 hour
onsetFeeling: Sweet smoke curls through your thoughts.
highFeeling: You dream that nobody ever left.
crashFeeling: You wake, and they are still gone.
withdrawalFeeling: Grief aches in every joint.
rules:
  limit: 1
  potency: 3
  habit: 4
  courseChecks: 4
  courseInterval: 10 minutes
  courseStrain: "4"
  sleep: 8 hours
  lethal: true
