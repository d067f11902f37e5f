id: habit-seers-cap
name: Seer's Cap
ruleset: habit
class: hallucinogen
genre: fantasy
price: 25
img: modules/comedown/icons/spotted-mushroom.svg
description: Oracles prepare for days before they eat it. Stirred into an unwary guest's stew, it brings only terrors.
onset: 30 minutes
duration: 1d4 hours
benefit:
  modifiers:
    - stat: wisChecks
      value: 2
  reminders:
    - Ask the GM for one omen.
drawback:
  modifiers:
    - stat: attacks
      value: -2
crash:
  strain: "2"
onsetFeeling: The patterns in things begin to move.
highFeeling: You feel the veil grow thin.
rules:
  limit: 1
  potency: 2
  habit: 0
  overdose:
    strain: "3"
    conditions:
      - confused
  overdoseDuration: 1 hour
  unwilling:
    strain: "2"
    conditions:
      - shaken
    reminders:
      - Sees things that are not there.
