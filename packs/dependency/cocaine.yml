id: dependency-cocaine
name: Cocaine
ruleset: dependency
class: stimulant
genre: modern
img: modules/comedown/icons/powder.svg
price: 80
description: One fight's worth of fury and false toughness, with a steep hook.
duration: 1 encounter
benefit:
  modifiers:
    - stat: meleeDamage
      value: 2
    - stat: reflex
      value: 2
  tempHp: 1d6
  tempHpFades: true
drawback:
  modifiers:
    - stat: will
      value: -2
highFeeling: You feel that nothing can touch you.
withdrawalFeeling: You feel flat, raw and short of temper.
rules:
  potence: 4
