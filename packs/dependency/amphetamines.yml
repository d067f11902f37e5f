id: dependency-amphetamines
name: Amphetamines
ruleset: dependency
class: stimulant
genre: modern
img: modules/comedown/icons/pill.svg
price: 20
description: Pep pills that keep a sentry quick and twitchy, at some cost to judgement.
duration: 1d4+1 x 10 minutes
benefit:
  modifiers:
    - stat: initiative
      value: 2
    - stat: reflex
      value: 1
  reminders:
    - The first failed System Shock save does not count.
drawback:
  modifiers:
    - stat: will
      value: -1
highFeeling: You feel quick, and sure of it.
withdrawalFeeling: You are wading through the day.
rules:
  potence: 2
  shrugsShock: true
