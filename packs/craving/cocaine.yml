id: craving-cocaine
name: Cocaine
ruleset: craving
class: stimulant
genre: modern
price: 60
img: modules/comedown/icons/powder.svg
description: Half an hour of being the most interesting person in the room, at least to yourself.
duration: 30 minutes
benefit:
  modifiers:
    - stat: initiative
      value: 2
    - stat: chaChecks
      value: 1
drawback:
  modifiers:
    - stat: wisChecks
      value: -1
crash:
  modifiers:
    - stat: chaChecks
      value: -1
crashDuration: 1 hour
highFeeling: You feel brilliant, and must say so.
crashFeeling: The room has stopped listening.
withdrawalFeeling: Everything is dull, and you most of all.
rules:
  potency: 2
  addictionModifier: -2
  interval: 1 day
