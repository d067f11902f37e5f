id: craving-oxycodone
name: Oxycodone
ruleset: craving
class: painkiller
genre: modern
price: 20
img: modules/comedown/icons/medicine-pills.svg
description: It starts with a prescription, and often outlasts the injury.
onset: 20 minutes
duration: 6 hours
benefit:
  modifiers:
    - stat: saves
      value: 2
      against: pain
    - stat: rolls
      value: 1
      against: a wound penalty
drawback:
  modifiers:
    - stat: initiative
      value: -1
onsetFeeling: The ache begins to loosen.
highFeeling: You feel all right, for once.
withdrawalFeeling: It hurts where nothing is wrong.
rules:
  potency: 2
  addictionModifier: 0
  interval: 1 day
