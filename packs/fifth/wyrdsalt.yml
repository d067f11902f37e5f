id: fifth-wyrdsalt
name: Wyrdsalt
ruleset: fifth
class: stimulant
genre: fantasy
img: modules/comedown/icons/crystal-shine.svg
price: 250
description: Violet crystals scraped from the floors of old summoning rooms. A grain under the tongue puts an edge on
  every spell, and takes it from the caster.
duration: 1 minute
onsetEffect:
  typedDamage:
    - dice: 1d6
      type: psychic
benefit:
  modifiers:
    - stat: spellDc
      value: 1
drawback:
  modifiers:
    - stat: fortitude
      value: -2
crash:
  modifiers:
    - stat: spellDc
      value: -1
crashDuration: 1 hour
highFeeling: You feel spells crackle on your tongue.
crashFeeling: The words of power taste of chalk.
withdrawalFeeling: Your magic feels a long way down.
rules:
  dc: 16
  withdrawal:
    modifiers:
      - stat: spellDc
        value: -2
      - stat: will
        value: -2
