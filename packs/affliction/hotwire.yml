id: affliction-hotwire
name: Hotwire
ruleset: affliction
class: stimulant
genre: science-fiction
img: modules/comedown/icons/sprint.svg
price: 45
description: A swarm of short-lived machines that carry nerve signals faster than nerves do. Boarding crews inject it at the airlock.
highFeeling: Your hands arrive before the thought does.
withdrawalFeeling: Your body answers late.
rules:
  dc: 22
  maxDuration: 1 minute
  level: 7
  notPoison: true
  stages:
    - duration: 3 rounds
      effect:
        modifiers:
          - { stat: speed, value: 10, type: status }
          - { stat: reflex, value: 2, type: item }
          - { stat: ac, value: 1, type: status }
    - duration: 2 rounds
      effect:
        modifiers:
          - { stat: speed, value: 10, type: status }
        conditions: [flatFooted]
    - duration: 2 rounds
      effect:
        conditions: [drained 1, flatFooted]
