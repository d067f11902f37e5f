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
rules:
  potence: 3
  lastStand: 1 round
