id: severity-overtime
name: Overtime
ruleset: severity
class: stimulant
genre: modern
img: modules/comedown/icons/pill.svg
price: 12
description: An orange tablet for double shifts. It lends the user tomorrow's energy and always collects.
onset: 30 minutes
duration: 6 hours
benefit:
  modifiers:
    - stat: wisChecks
      value: 1
    - stat: saves
      value: 4
      against: sleep
crash:
  conditions:
    - fatigued
crashDuration: 2d4 hours
onsetFeeling: A second wind is on its way.
highFeeling: You feel good for another shift.
crashFeeling: Both shifts catch up with you.
withdrawalFeeling: You are tired before you begin.
rules:
  dc: 13
  route: ingested
