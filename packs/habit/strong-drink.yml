id: habit-strong-drink
name: Strong Drink
ruleset: habit
class: sedative
family: strong-drink
genre: fantasy
price: 2
img: modules/comedown/icons/brandy-bottle.svg
description: Whatever the house pours when ale will not do. It steadies the nerve, unsteadies the hand, and sits
  badly with any other sedative.
onset: 10 minutes
duration: 1 hour
benefit:
  modifiers:
    - stat: saves
      value: 2
      against: fear
drawback:
  modifiers:
    - stat: dexChecks
      value: -2
    - stat: rangedAttacks
      value: -2
crash:
  strain: "1"
onsetFeeling: It burns all the way down.
highFeeling: You feel steadier than you are.
withdrawalFeeling: Your mouth is dry and your hands unsure.
rules:
  limit: 3
  potency: 1
  habit: 1
  courseChecks: 3
  courseInterval: 10 minutes
  courseStrain: "2"
  sleep: 4 hours
