id: fifth-mercy-resin
name: Mercy Resin
ruleset: fifth
class: painkiller
genre: fantasy
img: modules/comedown/icons/dripping-honey.svg
price: 40
description: Camp surgeons keep it under lock and count it twice a day. Veterans know where else it is sold.
onset: 1 minute
duration: 4 hours
benefit:
  modifiers:
    - stat: saves
      value: 2
      against: pain
  tempHp: 2d6
  tempHpFades: true
drawback:
  modifiers:
    - stat: initiative
      value: -2
    - stat: reflex
      value: -1
onsetFeeling: A bitter numbness spreads from your gums.
highFeeling: You feel forgiven by your wounds.
withdrawalFeeling: Your scars all ache at once.
rules:
  dc: 15
