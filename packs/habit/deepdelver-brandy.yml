id: habit-deepdelver-brandy
name: Deepdelver Brandy
ruleset: habit
class: sedative
family: strong-drink
genre: fantasy
price: 15
img: modules/comedown/icons/jug.svg
description: Aged in mine shafts and sold by the thimble. It shares its Limit count and its habit with the usual
  tavern spirit, and has more kick.
onset: 1 minute
duration: 2 hours
benefit:
  modifiers:
    - stat: saves
      value: 2
      against: fear
    - stat: saves
      value: 2
      against: cold
drawback:
  modifiers:
    - stat: dexChecks
      value: -2
    - stat: rangedAttacks
      value: -2
crash:
  strain: "2"
onsetFeeling: It goes down like a rockfall.
highFeeling: You feel as solid as the mountain.
withdrawalFeeling: You feel a tremor, deep down.
rules:
  limit: 2
  potency: 2
  habit: 1
  courseChecks: 3
  courseInterval: 10 minutes
  courseStrain: "3"
  sleep: 6 hours
