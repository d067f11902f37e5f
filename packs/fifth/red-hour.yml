id: fifth-red-hour
name: Red Hour
ruleset: fifth
class: stimulant
genre: fantasy
img: modules/comedown/icons/enrage.svg
price: 100
description: Pit fighters rub it into their gums at the gate. It lasts a minute, and is named for the hour that
  follows.
duration: 1 minute
benefit:
  modifiers:
    - stat: meleeDamage
      dice: +1d6
  tempHp: 2d4 + 2
  tempHpFades: true
drawback:
  modifiers:
    - stat: ac
      value: -2
crash:
  conditions:
    - poisoned
crashDuration: 1 hour
highFeeling: You feel the crowd roar in your blood.
crashFeeling: You feel every cut you were given.
withdrawalFeeling: Your fists will not unclench.
rules:
  dc: 15
