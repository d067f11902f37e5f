id: dependency-morphine
name: Morphine
ruleset: dependency
class: painkiller
genre: modern
img: modules/comedown/icons/medical-drip.svg
price: 60
description: A field medic's standby. Pain stops mattering, and so does speed.
duration: 2d4 hours
benefit:
  tempHp: 1d8
  reminders:
    - Ignores System Shock.
drawback:
  modifiers:
    - stat: reflex
      value: -2
    - stat: attacks
      value: -1
highFeeling: You feel heavy, warm and beyond hurt.
withdrawalFeeling: You sweat, shiver and cannot lie still.
rules:
  potence: 3
  ignoresShock: true
