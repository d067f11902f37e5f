id: craving-nightblood
name: Nightblood
ruleset: craving
class: stimulant
genre: fantasy
price: 250
img: modules/comedown/icons/chalice-drops.svg
description: A vampire's gift, offered in a silver cup. The thirst for it keeps no regular hours.
duration: 8 hours
benefit:
  modifiers:
    - stat: strChecks
      value: 2
    - stat: meleeDamage
      value: 1
    - stat: sense.darkvision
      value: 60
drawback:
  modifiers:
    - stat: rolls
      value: -1
      against: the sting of sunlight
highFeeling: You hear every heartbeat in the room.
withdrawalFeeling: You thirst, and water is no help.
rules:
  potency: 3
  addictionModifier: -2
  interval: 1d4 + 1 days
