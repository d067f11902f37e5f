id: tracks-trollsweat
name: Trollsweat
ruleset: tracks
class: stimulant
genre: fantasy
img: modules/comedown/icons/round-potion.svg
price: 75
description: A reeking green tonic from the pit-fighting camps. It makes the arm mighty and the wits thick.
duration: 1 minute
benefit:
  modifiers:
    - stat: meleeAttacks
      value: 2
    - stat: meleeDamage
      value: 2
  tempHp: 2d6
  tempHpFades: true
crash:
  conditions:
    - sickened
crashDuration: 1d4 x 10 minutes
highFeeling: You feel strong enough not to think.
crashFeeling: You feel wrung out, and you reek.
withdrawalFeeling: Your arms feel like a child's.
rules:
  dc: 14
  addictionDc: 13
  poisonTracks:
    - int
  addiction:
    - physical
