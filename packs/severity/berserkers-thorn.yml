id: severity-berserkers-thorn
name: Berserker's Thorn
ruleset: severity
class: stimulant
genre: fantasy
img: modules/comedown/icons/thorny-vine.svg
price: 60
description: Red sap worked into a fresh cut. Each dose burns going in, and the fury lasts about as long as a fight.
duration: 2d4 rounds
onsetEffect:
  damage: 1d4
benefit:
  modifiers:
    - stat: meleeAttacks
      value: 2
    - stat: meleeDamage
      value: 3
drawback:
  modifiers:
    - stat: ac
      value: -1
crash:
  conditions:
    - exhausted
crashDuration: 10 minutes
highFeeling: You feel fury pour in through the cut.
crashFeeling: The cut throbs, and the rage is gone.
withdrawalFeeling: You pick at your scars.
rules:
  dc: 16
  route: injury
