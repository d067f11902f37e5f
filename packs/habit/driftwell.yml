id: habit-driftwell
name: Driftwell
ruleset: habit
class: sedative
genre: science-fiction
price: 30
img: modules/comedown/icons/medicine-pills.svg
description: Issued to long-haul crews so that the dark between stars stays outside. Too much simply switches the user off.
onset: 5 minutes
duration: 6 hours
benefit:
  modifiers:
    - stat: will
      value: 2
drawback:
  modifiers:
    - stat: initiative
      value: -2
crash:
  strain: "2"
onsetFeeling: The hum of the hull grows soft.
highFeeling: You feel the dark keep its distance.
withdrawalFeeling: The silence presses on the walls.
rules:
  limit: 2
  potency: 1
  habit: 2
  sleep: 2d4 hours
