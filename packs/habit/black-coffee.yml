id: habit-black-coffee
name: Black Coffee
ruleset: habit
class: stimulant
genre: modern
price: 1
img: modules/comedown/icons/coffee-cup.svg
description: The night watch runs on it, too restless to nap. It forms no habit worth a roll,
  and too much only makes the slump worse.
onset: 10 minutes
duration: 2 hours
benefit:
  modifiers:
    - stat: initiative
      value: 1
    - stat: saves
      value: 2
      against: sleep
crash:
  strain: "1"
  modifiers:
    - stat: initiative
      value: -1
crashDuration: 30 minutes
onsetFeeling: The fog begins to lift.
highFeeling: You feel awake, and nearly civil.
crashFeeling: The yawns come back with friends.
rules:
  limit: 4
  potency: 1
  habit: 0
