id: dependency-lsd
name: LSD
ruleset: dependency
class: hallucinogen
genre: modern
img: modules/comedown/icons/psychic-waves.svg
price: 25
description: Half a day with the mind's doors open, to insight and to intruders alike. Violence can sour the trip.
duration: 1d4+8 hours
benefit:
  modifiers:
    - stat: checks
      value: 2
      against: hidden creatures and objects
    - stat: checks
      value: 2
      against: magical tasks
drawback:
  modifiers:
    - stat: will
      value: -4
    - stat: saves
      value: -2
      against: magic
  chances:
    - percent: 25
      text: Hallucinates, and attacks the wrong target or loses the action.
highFeeling: You feel everything touch everything else.
withdrawalFeeling: Colours seem to have given up.
rules:
  potence: 3
  badTrip: 1d6 rounds
