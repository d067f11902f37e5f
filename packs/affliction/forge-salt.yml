id: affliction-forge-salt
name: Forge Salt
ruleset: affliction
class: stimulant
genre: fantasy
img: modules/comedown/icons/crystal-cluster.svg
price: 14
description: Red crystals scraped from the flues of a smelter, and held under the tongue. Smiths take it to work bare-handed at the fire.
highFeeling: You feel like iron just out of the coals.
withdrawalFeeling: No fire gets you warm.
rules:
  dc: 19
  maxDuration: 1 hour
  level: 4
  stages:
    - duration: 10 minutes
      effect:
        modifiers:
          - { stat: resistance.fire, value: 5 }
          - { stat: skill.athletics, value: 1, type: item }
    - duration: 10 minutes
      effect:
        modifiers:
          - { stat: resistance.fire, value: 5 }
          - { stat: weakness.cold, value: 5 }
        conditions: [clumsy 1]
    - duration: 10 minutes
      effect:
        modifiers:
          - { stat: weakness.cold, value: 5 }
        conditions: [enfeebled 2]
        typedDamage: [{ dice: 1d6, type: poison }]
