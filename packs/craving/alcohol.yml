id: craving-alcohol
name: Alcohol
ruleset: craving
class: sedative
genre: modern
price: 5
img: modules/comedown/icons/beer-bottle.svg
description: Legal, sociable and everywhere, which is what makes it hard to stay away from.
onset: 10 minutes
duration: 2 hours
benefit:
  modifiers:
    - stat: chaChecks
      value: 1
    - stat: saves
      value: 1
      against: fear
drawback:
  modifiers:
    - stat: dexChecks
      value: -1
    - stat: intChecks
      value: -1
onsetFeeling: Warmth spreads under your ribs.
highFeeling: You feel among friends.
withdrawalFeeling: Your hands shake until you think of a drink.
rules:
  potency: 1
  addictionModifier: 2
  interval: 1 day
