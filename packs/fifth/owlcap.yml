id: fifth-owlcap
name: Owlcap
ruleset: fifth
class: hallucinogen
genre: fantasy
img: modules/comedown/icons/barn-owl.svg
price: 25
description: A pale mushroom that opens the pupils until no colour is left in the eye. Smugglers swear by it, and
  squint through the next morning.
onset: 1 minute
duration: 4 hours
benefit:
  modifiers:
    - stat: sense.darkvision
      value: 60
crash:
  modifiers:
    - stat: skill.perception
      value: -2
    - stat: rangedAttacks
      value: -2
crashDuration: 1 hour
onsetFeeling: Colour drains from the edges of things.
highFeeling: You feel at home in the dark.
crashFeeling: Every light is a needle.
withdrawalFeeling: Dusk makes you feel blind.
rules:
  dc: 11
