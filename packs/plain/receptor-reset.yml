id: plain-receptor-reset
name: Receptor Reset
ruleset: plain
class: cure
genre: science-fiction
img: modules/comedown/icons/brain-freeze.svg
price: 2000
description: A clinic's infusion that regrows what a habit has worn down, one course at a time.
duration: 8 hours
benefit:
  cures:
    - ends: addiction
      one: true
      stages: 1
drawback:
  conditions:
    - sickened
highFeeling: You feel an old groove begin to heal.
