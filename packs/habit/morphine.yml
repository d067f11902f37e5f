id: habit-morphine
name: Morphine
ruleset: habit
class: sedative
genre: modern
price: 40
img: modules/comedown/icons/syringe.svg
description: The field surgeon's mercy. Pain recedes and so does the world; it is safest in a healer's hands.
onset: 1 round
duration: 4 hours
benefit:
  modifiers:
    - stat: saves
      value: 4
      against: pain
    - stat: boons
      value: 1
      against: a penalty from pain or injury
    - stat: boons
      value: 1
      against: a second such penalty
    - stat: boons
      value: 1
      against: a third such penalty
drawback:
  modifiers:
    - stat: initiative
      value: -2
    - stat: wisChecks
      value: -2
crash:
  strain: "3"
onsetFeeling: A slow warmth climbs your arm.
highFeeling: Pain recedes, and the world with it.
withdrawalFeeling: You sweat, shiver and cannot lie still.
rules:
  limit: 2
  potency: 2
  habit: 3
  courseChecks: 4
  courseInterval: 10 minutes
  courseStrain: "4"
  sleep: 4 hours
