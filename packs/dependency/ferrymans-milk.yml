id: dependency-ferrymans-milk
name: Ferryman's Milk
ruleset: dependency
class: painkiller
genre: fantasy
img: modules/comedown/icons/poppy.svg
price: 25
description: A barber-surgeon's draught, named for how near it carries a patient to the far bank.
onset: 1 minute
duration: 1d4+1 hours
benefit:
  tempHp: 1d6
  reminders:
    - Ignores System Shock.
drawback:
  modifiers:
    - stat: initiative
      value: -2
    - stat: wisChecks
      value: -2
onsetFeeling: The bank slips quietly away.
highFeeling: You drift, far from your own pain.
withdrawalFeeling: You ache to be back on the water.
rules:
  potence: 2
  ignoresShock: true
