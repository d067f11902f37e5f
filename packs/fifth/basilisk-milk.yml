id: fifth-basilisk-milk
name: Basilisk Milk
ruleset: fifth
class: painkiller
genre: fantasy
img: modules/comedown/icons/stone-bust.svg
price: 150
description: Thinned a hundred times, it turns only the skin to stone. Those who take it too often are found in
  gardens.
onset: 1 round
duration: 10 minutes
benefit:
  modifiers:
    - stat: reduction.all
      value: 3
drawback:
  modifiers:
    - stat: speed
      value: -10
    - stat: reflex
      value: -2
crash:
  modifiers:
    - stat: dexChecks
      value: -2
crashDuration: 1 hour
onsetFeeling: Your skin tightens and cools.
highFeeling: You feel as calm and hard as a statue.
crashFeeling: Your joints grind like millstones.
withdrawalFeeling: You feel peeled.
rules:
  dc: 14
  withdrawal:
    modifiers:
      - stat: speed
        value: -10
      - stat: dexChecks
        value: -2
      - stat: reflex
        value: -2
