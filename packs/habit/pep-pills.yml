id: habit-pep-pills
name: Pep Pills
ruleset: habit
class: stimulant
genre: modern
price: 10
img: modules/comedown/icons/pill.svg
description: Truck-stop tablets that borrow tomorrow's energy at a steep rate.
onset: 10 minutes
duration: 4 hours
benefit:
  modifiers:
    - stat: initiative
      value: 2
    - stat: intChecks
      value: 2
drawback:
  modifiers:
    - stat: chaChecks
      value: -2
crash:
  strain: "3"
  conditions:
    - fatigued
crashDuration: 2 hours
onsetFeeling: Your foot starts to tap.
highFeeling: You feel that you could go all night.
crashFeeling: Tomorrow wants its energy back.
withdrawalFeeling: You cannot get started.
rules:
  limit: 2
  potency: 2
  habit: 2
  overdose:
    strain: "5"
    conditions:
      - sickened
  overdoseDuration: 1 hour
