id: craving-loyalty
name: Loyalty
ruleset: craving
class: sedative
genre: science-fiction
price: 120
img: modules/comedown/icons/pill-drop.svg
description: The company puts it in the canteen water, and calls the result morale. Resigning means going without.
onset: 10 minutes
duration: 12 hours
benefit:
  modifiers:
    - stat: saves
      value: 2
      against: fear
    - stat: conChecks
      value: 1
drawback:
  modifiers:
    - stat: rolls
      value: -2
      against: orders from anyone in authority
onsetFeeling: Your objections seem less pressing.
highFeeling: You feel lucky to work here.
withdrawalFeeling: You feel you have let everyone down.
rules:
  potency: 4
  addictionModifier: -3
  interval: 2 days
  startsMajor: true
