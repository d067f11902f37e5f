id: craving-crack
name: Crack
ruleset: craving
class: stimulant
genre: modern
price: 15
img: modules/comedown/icons/stone-pile.svg
description: The high is gone in minutes, so one dose follows another and the addiction pool drains with each.
duration: 5 minutes
benefit:
  modifiers:
    - stat: initiative
      value: 3
    - stat: strChecks
      value: 1
drawback:
  modifiers:
    - stat: wisChecks
      value: -2
crash:
  modifiers:
    - stat: checks
      value: -1
crashDuration: 30 minutes
highFeeling: You feel a bell ring through your whole body.
crashFeeling: It is gone already.
withdrawalFeeling: You can think of one thing only.
rules:
  potency: 3
  addictionModifier: -2
  interval: 12 hours
