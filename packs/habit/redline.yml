id: habit-redline
name: Redline
ruleset: habit
class: stimulant
genre: science-fiction
price: 150
img: modules/comedown/icons/lightning-tear.svg
description: A boarding crew's injector that runs the nerves past their rating, so that nobody on it can keep still
  or take careful aim. Hearts have stopped on the second one.
duration: 10 rounds
benefit:
  modifiers:
    - stat: boons
      value: 1
    - stat: speed
      value: 10
drawback:
  modifiers:
    - stat: skill.stealth
      value: -4
    - stat: rangedAttacks
      value: -2
crash:
  damage: "2"
  strain: "4"
  modifiers:
    - stat: banes
      value: 1
crashDuration: 10 minutes
highFeeling: You feel every nerve at full throttle.
crashFeeling: Your heart stumbles and coughs.
withdrawalFeeling: You feel stuck at idle.
rules:
  limit: 1
  potency: 4
  habit: 3
  overdose:
    damage: 2d6
    strain: "4"
  courseChecks: 2
  courseInterval: 1 minute
  courseStrain: "3"
  sleep: 1 hour
  lethal: true
