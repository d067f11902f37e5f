id: craving-wayfarers-leaf
name: Wayfarer's Leaf
ruleset: craving
class: stimulant
genre: fantasy
price: 2
img: modules/comedown/icons/smoking-pipe.svg
description: A mild pipe blend that shortens long roads. Only the most devoted smokers come to need it.
duration: 1 hour
benefit:
  modifiers:
    - stat: conChecks
      value: 1
highFeeling: You feel the miles grow shorter.
withdrawalFeeling: Your hand keeps going to your pocket.
rules:
  potency: 0
  addictionModifier: 3
  interval: 2 days
