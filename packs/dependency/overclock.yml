id: dependency-overclock
name: Overclock
ruleset: dependency
class: stimulant
genre: science-fiction
img: modules/comedown/icons/processor.svg
price: 150
description: Nerve-lining nanites that run a pilot's reflexes past their rating, then hand the body the bill.
duration: 2d6 minutes
benefit:
  modifiers:
    - stat: initiative
      value: 4
    - stat: rangedAttacks
      value: 2
  reminders:
    - The first failed System Shock save does not count.
drawback:
  chances:
    - percent: 10
      text: The nanites stutter, and the action is lost.
crash:
  modifiers:
    - stat: reflex
      value: -2
  damage: 1d4
crashDuration: 1d4 hours
highFeeling: You feel each second split in four.
crashFeeling: Your nerves smell of burnt wire.
withdrawalFeeling: You lag behind your own hands.
rules:
  potence: 4
  shrugsShock: true
