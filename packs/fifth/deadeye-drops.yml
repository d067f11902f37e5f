id: fifth-deadeye-drops
name: Deadeye Drops
ruleset: fifth
class: stimulant
genre: science-fiction
img: modules/comedown/icons/eye-target.svg
price: 120
description: Nanites that draw a firing line across the eye. Everything off that line goes dim.
duration: 1 minute
benefit:
  modifiers:
    - stat: rangedAttacks
      value: 2
drawback:
  modifiers:
    - stat: ac
      value: -1
    - stat: skill.perception
      value: -4
crash:
  modifiers:
    - stat: rangedAttacks
      value: -2
crashDuration: 1 hour
highFeeling: You feel a line drawn from eye to mark.
crashFeeling: Your eyes swim and will not settle.
withdrawalFeeling: Nothing holds still in your sight.
rules:
  dc: 14
