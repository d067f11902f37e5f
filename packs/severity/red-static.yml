id: severity-red-static
name: Red Static
ruleset: severity
class: stimulant
genre: science-fiction
img: modules/comedown/icons/powder-bag.svg
price: 150
description: Charged dust that sets every nerve ringing. Users move before they have decided to, and bleed from the nose after.
duration: 1d4 minutes
benefit:
  modifiers:
    - stat: initiative
      value: 4
    - stat: attacks
      value: 1
crash:
  conditions:
    - shaken
  damage: 1d6
crashDuration: 10 minutes
highFeeling: You feel every nerve ringing.
crashFeeling: You taste blood, and hear a whine.
withdrawalFeeling: Your nerves hiss like a dead channel.
rules:
  dc: 17
  route: powder
