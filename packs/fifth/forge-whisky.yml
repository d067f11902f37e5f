id: fifth-forge-whisky
name: Forge Whisky
ruleset: fifth
class: alcohol
family: drink
genre: fantasy
img: modules/comedown/icons/glass-shot.svg
price: 5
description: Dwarven smiths age it beside the furnace. One measure keeps out a blizzard, and the second hides the
  anvil.
onset: 1 minute
duration: 1 hour
benefit:
  modifiers:
    - stat: resistance.cold
      value: 3
    - stat: fortitude
      value: 2
      against: cold
drawback:
  modifiers:
    - stat: dexChecks
      value: -2
    - stat: rangedAttacks
      value: -1
onsetFeeling: A coal drops into your stomach.
highFeeling: You feel proof against any winter.
withdrawalFeeling: You cannot get the chill out.
rules:
  dc: 12
