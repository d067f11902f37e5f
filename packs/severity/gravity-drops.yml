id: severity-gravity-drops
name: Gravity Drops
ruleset: severity
class: stimulant
genre: science-fiction
img: modules/comedown/icons/eyedropper.svg
price: 70
description: Issued to crews bound for heavy worlds. Loads feel light, until the joints report what they have been carrying.
onset: 10 minutes
duration: 4 hours
benefit:
  modifiers:
    - stat: strChecks
      value: 2
    - stat: carryFactor
      value: 2
crash:
  modifiers:
    - stat: strChecks
      value: -2
    - stat: speed
      value: -5
crashDuration: 4 hours
onsetFeeling: Your boots grow lighter.
highFeeling: You feel that you could carry the ship.
crashFeeling: Your joints present the bill.
withdrawalFeeling: Your own weight is too much.
rules:
  dc: 14
  route: ingested
