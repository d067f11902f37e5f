id: dependency-epinephrine
name: Epinephrine
ruleset: dependency
class: stimulant
genre: modern
img: modules/comedown/icons/syringe.svg
price: 50
description: An adrenaline injector that keeps a dying fighter upright for a few more seconds. The shakes come afterwards.
duration: 1d6+2 rounds
benefit:
  modifiers:
    - stat: fortitude
      value: 4
      against: system shock
crash:
  modifiers:
    - stat: rolls
      value: -1
crashDuration: 1d4 hours
highFeeling: Your heart kicks like a mule.
crashFeeling: You cannot stop shaking.
withdrawalFeeling: Your pulse feels too slow to live on.
rules:
  potence: 2
  lastStand: 1d2 rounds
