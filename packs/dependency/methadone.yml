id: dependency-methadone
name: Methadone
ruleset: dependency
class: painkiller
genre: modern
img: modules/comedown/icons/medicine-pills.svg
price: 40
description: A clinic's substitute that softens withdrawal from painkillers. It cannot be taken alongside any of them.
duration: 2d4 hours
benefit:
  tempHp: 1d8
  reminders:
    - Ignores System Shock.
drawback:
  modifiers:
    - stat: reflex
      value: -1
    - stat: initiative
      value: -1
highFeeling: You feel level, and no more than that.
withdrawalFeeling: A slow ache settles in to stay.
rules:
  potence: 2
  ignoresShock: true
  maintenance: true
