id: dependency-bear-cap
name: Bear Cap
ruleset: dependency
class: stimulant
genre: fantasy
img: modules/comedown/icons/mushroom-gills.svg
price: 30
description: Raiders chew this fungus on the beach, and are often too angry to notice that they have been killed.
onset: 1 round
duration: 1 encounter
benefit:
  modifiers:
    - stat: meleeDamage
      value: 3
    - stat: will
      value: 2
      against: fear
drawback:
  modifiers:
    - stat: ac
      value: -2
crash:
  conditions:
    - fatigued
crashDuration: 1 hour
onsetFeeling: A growl builds behind your teeth.
highFeeling: You feel too angry to die.
crashFeeling: Every blow you ignored lands at once.
withdrawalFeeling: You feel small, and hate it.
rules:
  potence: 3
  lastStand: 1 round
