id: tracks-nightshift
name: Nightshift
ruleset: tracks
class: stimulant
genre: modern
img: modules/comedown/icons/medicine-pills.svg
price: 20
description: Blue capsules passed around depots and hospital wards. They keep the eyes open and set the hands trembling.
onset: 20 minutes
duration: 6 hours
benefit:
  modifiers:
    - stat: wisChecks
      value: 2
    - stat: saves
      value: 4
      against: sleep
crash:
  conditions:
    - fatigued
crashDuration: 2 hours
onsetFeeling: Your eyes click open.
highFeeling: You feel wide awake, and your hands buzz.
crashFeeling: You could sleep standing up.
withdrawalFeeling: You are too tired to work or to sleep.
rules:
  dc: 12
  addictionDc: 13
  poisonTracks:
    - dex
  addiction:
    - physical
