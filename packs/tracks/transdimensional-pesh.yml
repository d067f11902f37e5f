id: tracks-transdimensional-pesh
name: Transdimensional Pesh
ruleset: tracks
class: stimulant
genre: science-fiction
img: modules/comedown/icons/cactus.svg
price: 23500
description: Resin from a cactus that grows partly somewhere else. It brings vigour and nerve, with clumsy hands and
  poor judgement.
duration: 1 hour
benefit:
  modifiers:
    - stat: saves
      value: 2
      against: fear
  staminaPerLevel: 2
highFeeling: You feel mighty, and partly elsewhere.
withdrawalFeeling: Part of you has not come back.
rules:
  dc: 20
  addictionDc: 20
  poisonTracks:
    - dex
    - wis
  addiction:
    - physical
