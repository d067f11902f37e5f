id: habit-bearsark-brew
name: Bearsark Brew
ruleset: habit
class: stimulant
genre: fantasy
price: 35
img: modules/comedown/icons/beer-horn.svg
description: Raiders pass the horn as the shore comes in sight. The fury lasts one fight, and the body pays afterwards.
duration: 1 encounter
benefit:
  modifiers:
    - stat: meleeAttacks
      value: 2
    - stat: meleeDamage
      value: 2
drawback:
  modifiers:
    - stat: ac
      value: -2
crash:
  damage: 1d4
  strain: "3"
  conditions:
    - fatigued
crashDuration: 10 minutes
highFeeling: You feel the bear stand up inside you.
crashFeeling: The bear leaves, and takes your strength.
withdrawalFeeling: Something paces behind your ribs.
rules:
  limit: 1
  potency: 3
  habit: 2
